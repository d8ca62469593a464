"""Plays a scenario's steps on a real client, and writes down what it did in the scenario's own language."""

from typing import Any

from .driver import Driver
from .informer import Informer, to_millis
from .objects import Json, key_of, version_of
from .server import Refused, Server

Step = str | Json


def project(actual: Any, asked: Any) -> Any:
    """The parts of `actual` that `asked` names, with None for an absent one."""
    if isinstance(asked, dict) and asked and isinstance(actual, dict):
        return {name: project(actual.get(name), part) for name, part in asked.items()}
    return actual


class Recorder:
    def __init__(self, driver: Driver, informers: dict[str, Json], late_index_paths: set[str]) -> None:
        self.server = Server()
        self.informers: dict[str, Informer] = {}
        for name, settings in informers.items():
            paths = late_index_paths | set(settings.get("indexes", {}).values())
            self.informers[name] = Informer(name, settings, self.server, driver, paths)

    def play(self, step: Step) -> Step:
        """Returns the step with its `expect`, `returns` and `fails` as observed, whatever they said before."""
        fields: Json = {step: None} if isinstance(step, str) else step
        recorded = {name: value for name, value in fields.items() if name not in ("returns", "fails")}
        targets = [self.informers[fields["informer"]]] if "informer" in fields else list(self.informers.values())
        version = self.server.version
        try:
            if "expect" in fields:
                recorded["expect"] = self._observe(fields["expect"], targets[0], self._kind(fields, targets[0]))
            elif "query" in fields:
                found = targets[0].send(
                    "query", name=fields["query"], args=fields.get("args", []), via=fields.get("via")
                )
                recorded["returns"] = sorted(found or [], key=str)
            elif not self._act_on_server(fields, self._kind(fields, targets[0])):
                for informer in targets:
                    self._act_on_informer(fields, informer)
        except Refused:
            recorded["fails"] = True
        for informer in self.informers.values():
            informer.hear(self.server.writes_after(version))
            informer.settle()
        return step if recorded == fields else recorded

    @staticmethod
    def _kind(step: Json, informer: Informer) -> str:
        return str(step.get("kind", informer.settings.get("kind", "Pod")))

    def _act_on_server(self, step: Json, kind: str) -> bool:
        match step:
            case {"create": dict(manifest)}:
                self.server.create(manifest.get("kind", kind), key_of(manifest), manifest)
            case {"create": key}:
                self.server.create(kind, key, step.get("with", {}))
            case {"update": key}:
                self.server.update(kind, key, step["with"])
            case {"delete": key}:
                self.server.delete(kind, key)
            case {"compact": _}:
                self.server.compacted = self.server.version
            case _:
                return False
        return True

    @staticmethod
    def _act_on_informer(step: Json, informer: Informer) -> None:
        handler = step.get("handler")
        match step:
            case {"start": _}:
                informer.start()
            case {"restart": _}:
                informer.restart(step.get("staleBy", 0))
            case {"disconnect": _}:
                informer.disconnect()
            case {"reconnect": _}:
                informer.reconnect()
            case {"relist": _}:
                informer.relist()
            case {"bookmark": _}:
                informer.bookmark()
            case {"drop": _}:
                informer.drop()
            case {"pause": stage} | {"resume": stage}:
                informer.set_paused(stage, handler, "pause" in step)
            case {"step": stage}:
                for _ in range(step.get("times", 1)):
                    informer.move(stage, [handler] if handler else list(informer.handlers))
                    informer.settle()
            case {"wait": duration}:
                informer.wait(to_millis(duration))
            case {"addIndex": name}:
                informer.add_index(name, step["path"])
            case {"addHandler": name}:
                informer.add_handler(name, step)
            case {"mutate": key}:
                informer.mutate(key, step["with"])
            case _ if step.keys() - {"say", "label", "only"}:
                raise ValueError(f"the recorder does not play {step}")

    def _observe(self, asked: Json, informer: Informer, kind: str) -> Json:
        seen = informer.send("observe")
        if "handlersSynced" in asked and "handlersSynced" not in seen:
            raise Refused
        calls = {name: informer.calls[name] for name in asked.get("calls", [])}
        informer.calls |= {name: [] for name in calls}
        observed = {
            "synced": seen["synced"],
            "items": {key: version_of(body) for key, body in sorted(seen["items"].items())},
            "objects": project(seen["items"], asked.get("objects")),
            "indices": {
                name: {value: sorted(keys) for value, keys in sorted(seen["indices"][name].items())}
                for name in asked.get("indices", [])
            },
            "queue": informer.status["queue"],
            "calls": calls,
            "pending": project(informer.status["pending"], asked.get("pending")),
            "handlersSynced": project(seen.get("handlersSynced"), asked.get("handlersSynced")),
            "requests": project(dict(informer.requests), asked.get("requests")),
            "server": self.server.versions(kind),
        }
        return {field: observed[field] for field in asked}
