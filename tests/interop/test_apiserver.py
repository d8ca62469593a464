"""The scripted server against a real kube-apiserver: the same writes must give the same events and lists."""

import json
import os
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import pytest
from apiserver import RealServer, real_server
from oracle import samples
from oracle.objects import Json, merge_patch
from serving import Endpoint, serving
from support import eventually, key_of

SCRIPTS = int(os.environ.get("SCRIPTS") or 12)
FIRST_SEED = int(os.environ.get("SEED") or secrets.randbelow(10**9))
GROUP = "/apis/example.com/v1"
FINALIZERS = ["example.com/first", "example.com/second"]
# A custom resource has none of one kind's own rules, and can still have a field selector.
SPEC_SCHEMA = {"type": "object", "properties": {"nodeName": {"type": "string"}}}
WIDGETS = {
    "metadata": {"name": "widgets.example.com"},
    "spec": {
        "group": "example.com",
        "scope": "Namespaced",
        "names": {"kind": "Widget", "plural": "widgets"},
        "versions": [
            {
                "name": "v1",
                "served": True,
                "storage": True,
                "selectableFields": [{"jsonPath": ".spec.nodeName"}],
                "schema": {"openAPIV3Schema": {"type": "object", "properties": {"spec": SPEC_SCHEMA}}},
            }
        ],
    },
}
VIEWS: list[tuple[str, Json]] = [
    (f"{GROUP}/widgets", {}),
    (f"{GROUP}/namespaces/shop/widgets", {}),
    *((f"{GROUP}/widgets", {"labelSelector": selector}) for selector in samples.LABEL_SELECTORS),
    *((f"{GROUP}/widgets", {"fieldSelector": selector}) for selector in samples.FIELD_SELECTORS),
]
# Every view has one of these, which tells its reader that the script is over.
ENDINGS: list[Json] = [
    {"create": "shop/end-1", "with": {"metadata": {"labels": {"tier": "web"}}, "spec": {"nodeName": "worker-b"}}},
    {"create": "shop/end-2", "with": {"spec": {}}},
]


def send(server: Endpoint, method: str, path: str, body: Json | None = None) -> int:
    content = "application/merge-patch+json" if method == "PATCH" else "application/json"
    with server.open(path, method, body and json.dumps(body), {"Content-Type": content}) as response:
        return response.status


def perform(server: Endpoint, step: Json) -> bool:
    """Whether the server accepts a scenario's write."""
    namespace, name = next(iter(step.values())).split("/")
    path = f"{GROUP}/namespaces/{namespace}/widgets"
    if "create" in step:
        manifest = {"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": name}}
        status = send(server, "POST", path, merge_patch(manifest, step["with"]))
    else:
        status = send(server, "PATCH" if "update" in step else "DELETE", f"{path}/{name}", step.get("with"))
    assert status in (200, 201, 202, 404, 409), step
    return status < 400


@pytest.fixture(scope="module")
def real(tools: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[RealServer]:
    with real_server(tools / "kubernetes/bin", tmp_path_factory.mktemp("apiserver")) as server:
        for name in samples.NAMESPACES:
            assert send(server, "POST", "/api/v1/namespaces", {"metadata": {"name": name}}) == 201
        assert send(server, "POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", WIDGETS) == 201
        eventually(lambda: server.has(f"{GROUP}/widgets"))
        yield server


def random_step(rng: Random, server: Endpoint) -> Json:
    key = rng.choice(samples.KEYS["Pod"])
    stored = {key_of(item): item["metadata"] for item in server.get(f"{GROUP}/widgets")["items"]}.get(key)
    patches: list[Json] = [
        {"metadata": {"labels": {"tier": rng.choice(["web", "db", "api", None])}}},
        {"metadata": {"labels": {"env": rng.choice(["dev", "prod"])}}},
        {"spec": {"nodeName": rng.choice(["worker-a", "worker-b", "", None])}},
    ]
    patch = rng.choice(patches)
    if (stored is None) != (rng.random() < 0.05):
        # One label always stays: a real server drops an empty map of labels, and the scripted one keeps it.
        base = {"metadata": {"labels": {"app": "x"}, "finalizers": FINALIZERS[: rng.randint(0, 2)] or None}, "spec": {}}
        return {"create": key, "with": merge_patch({}, merge_patch(base, patch))}
    if stored and "finalizers" in stored and rng.random() < (0.6 if "deletionTimestamp" in stored else 0.1):
        fewer = patch.get("metadata", {}) | {"finalizers": stored["finalizers"][1:] or None}
        return {"update": key, "with": patch | {"metadata": fewer}}
    if rng.random() < 0.05:
        return {"update": key, "with": {"metadata": {"resourceVersion": "1"}}}
    return {"delete": key} if rng.random() < 0.35 else {"update": key, "with": patch}


@dataclass
class Observation:
    """What each view showed. Versions are given by their rank, since the two servers count differently."""

    events: list[list[Any]]
    pages: list[list[Any]]


def open_views(server: Endpoint) -> list[Iterator[Any]]:
    version = server.get(f"{GROUP}/widgets")["metadata"]["resourceVersion"]
    return [server.watch(path, resourceVersion=version, **query) for path, query in VIEWS]


def until_the_ending(watch: Iterator[Any]) -> Iterator[Any]:
    for event in watch:
        yield event
        if event["object"]["metadata"]["name"].startswith("end-"):
            return


def pages_of(server: Endpoint, path: str, query: Json) -> Iterator[list[str]]:
    token: Json = {}
    while True:
        page = server.get(path, limit=2, **query, **token)
        # Under a selector, a real server may end on an empty page.
        if page["items"]:
            yield [key_of(item) for item in page["items"]]
        if not page["metadata"].get("continue"):
            return
        token = {"continue": page["metadata"]["continue"]}


def observe(server: Endpoint, watches: list[Iterator[Any]]) -> Observation:
    streams = [list(until_the_ending(watch)) for watch in watches]
    versions = sorted({int(event["object"]["metadata"]["resourceVersion"]) for events in streams for event in events})

    def essence(event: Json) -> tuple[Any, ...]:
        body, metadata = event["object"], event["object"]["metadata"]
        rank = versions.index(int(metadata["resourceVersion"]))
        content = (metadata.get("labels"), metadata.get("finalizers"), "deletionTimestamp" in metadata, body["spec"])
        return (event["type"], key_of(body), rank, *content)

    pages = [list(pages_of(server, path, query)) for path, query in VIEWS]
    return Observation([[essence(event) for event in events] for events in streams], pages)


def play_on_real(real: Endpoint, seed: int) -> tuple[list[Json], Observation]:
    for item in real.get(f"{GROUP}/widgets")["items"]:
        perform(real, {"update": key_of(item), "with": {"metadata": {"finalizers": None}}})
        perform(real, {"delete": key_of(item)})
    rng, watches, steps = Random(seed), open_views(real), []
    for ending in [None] * 50 + ENDINGS:
        step = ending or random_step(rng, real)
        steps.append(step if perform(real, step) else step | {"fails": True})
    return steps, observe(real, watches)


def play_on_scripted(binary: Path, scenario: Path, steps: list[Json]) -> Observation:
    scenario.write_text(json.dumps({"informers": {"widgets": {"kind": "Widget"}}, "steps": ["start", *steps]}))
    with serving(binary, scenario, "--clients", len(VIEWS), "--pace", 0) as served:
        return observe(served, open_views(served))


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + SCRIPTS))
def test_the_same_writes_give_the_same_events(binary: Path, real: RealServer, tmp_path: Path, seed: int) -> None:
    steps, truth = play_on_real(real, seed)
    scripted = play_on_scripted(binary, tmp_path / "script.json", steps)
    assert scripted.events == truth.events
    assert scripted.pages == truth.pages


def test_one_write_more_is_noticed(binary: Path, real: RealServer, tmp_path: Path) -> None:
    steps, truth = play_on_real(real, 1)
    assert {"ADDED", "MODIFIED", "DELETED"} == {event[0] for event in truth.events[0]}
    extra = {"create": "ops/extra", "with": {"spec": {}}}
    scripted = play_on_scripted(binary, tmp_path / "script.json", [extra, *steps])
    assert scripted.events != truth.events
    assert scripted.pages != truth.pages


def test_the_same_requests_get_the_same_answers(binary: Path, real: RealServer, tmp_path: Path) -> None:
    maps = "/api/v1/namespaces/ops/configmaps"
    streaming = "watch=1&timeoutSeconds=1&sendInitialEvents=true"
    queries = [
        *("", "limit=1", "limit=1&labelSelector=!x", "resourceVersion=0", "fieldSelector=metadata.name=a"),
        *("labelSelector=a+in+b", "fieldSelector=a", "continue=x", "limit=x", "resourceVersion=abc"),
        *("resourceVersion=999999999", "resourceVersionMatch=Exact", "resourceVersion=0&resourceVersionMatch=Exact"),
        *("sendInitialEvents=true", "watch=1&resourceVersionMatch=NotOlderThan", "watch=1&timeoutSeconds=1", streaming),
        f"{streaming}&resourceVersionMatch=NotOlderThan",
        f"{streaming}&resourceVersionMatch=NotOlderThan&allowWatchBookmarks=true",
    ]
    targets = [f"{maps}?{query}" for query in queries] + [f"{maps}/a", f"{maps}/z", "/api/v1/namespaces/ops/nodes"]

    def outline(document: Json) -> tuple[Any, ...]:
        if "object" in document:
            return document["type"], outline(document["object"])
        metadata = document["metadata"]
        paging = ("continue" in metadata, metadata.get("remainingItemCount"))
        items = [(key_of(item), "kind" in item) for item in document.get("items", [])]
        return document["kind"], document.get("reason"), key_of(document), metadata.get("annotations"), paging, items

    def answer(server: Endpoint, target: str) -> tuple[int, list[Any]]:
        with server.open(target) as response:
            return response.status, [outline(json.loads(line)) for line in response]

    for name in "ba":
        assert send(real, "POST", maps, {"metadata": {"name": name}}) == 201
    scenario = tmp_path / "maps.yaml"
    scenario.write_text("{informers: {maps: {kind: ConfigMap}}, steps: [create: ops/b, create: ops/a]}")
    with serving(binary, scenario) as served:
        assert {each: answer(served, each) for each in targets} == {each: answer(real, each) for each in targets}
