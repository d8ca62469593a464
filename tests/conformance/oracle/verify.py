"""Holds a written scenario's expectations against a real client."""

from typing import Any

from .driver import Driver
from .objects import Json
from .recorder import Recorder


def _agrees(written: Any, observed: Any) -> bool:
    """Equality, but for what an expectation may leave open: `*` for a version, or no `@RV` part."""
    if isinstance(written, dict) and isinstance(observed, dict):
        return written.keys() == observed.keys() and all(_agrees(written[name], observed[name]) for name in written)
    if isinstance(written, list) and isinstance(observed, list):
        return len(written) == len(observed) and all(map(_agrees, written, observed))
    without_versions = " ".join(word.partition("@")[0] for word in str(observed).split(" "))
    return str(written) in ("*", str(observed), without_versions)


def _comparable(step: Json, client: str) -> Json:
    expect = dict(step.get("expect", {}))
    if "indices" in expect:
        expect["indices"] = {
            n: {v: sorted(keys) for v, keys in index.items()} for n, index in expect["indices"].items()
        }
    if "calls" in expect and client == "java":
        expect["calls"] = {n: [call.removesuffix(" initial") for call in made] for n, made in expect["calls"].items()}
    returns = sorted(step.get("returns", []), key=lambda element: str(element).partition("@")[0])
    return {"expect": expect, "returns": returns, "fails": step.get("fails", False)}


def first_difference(scenario: Json, client: str, driver: Driver) -> str | None:
    steps: list[Json] = [{step: None} if isinstance(step, str) else step for step in scenario["steps"]]
    informers = {name: settings or {} for name, settings in scenario.get("informers", {"pods": {}}).items()}
    recorder = Recorder(driver, informers, {step["path"] for step in steps if "addIndex" in step})
    for number, step in enumerate(steps, 1):
        if client not in step.get("only", [client]):
            continue
        recorded = recorder.play(step)
        assert isinstance(recorded, dict)
        written, observed = _comparable(step, client), _comparable(recorded, client)
        if "returns" not in step:
            observed["returns"] = []
        if not _agrees(written, observed):
            return f"step {number}\n  written:  {written}\n  observed: {observed}"
    return None
