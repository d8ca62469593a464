#!/usr/bin/env python3
"""Grows a recorded cluster into a large one, for benchmarks.

The large cluster is many copies of the recording, each with its own names, uids and nodes. Their events are
shuffled together, each copy's in its recorded order. Writes initial.json, watch.jsonl and expected.json (key to
final resourceVersion). The same arguments give the same bytes.
"""

import argparse
import gzip
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, zip_longest
from pathlib import Path
from random import Random
from typing import Any

RECORDING = Path(__file__).resolve().parents[1] / "data" / "rollout"
UID_FIRST_GROUP = re.compile(r"[0-9a-f]{8}(?=(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")
# Copies share this many sets of nodes and of namespaces. Both are prime, so the two vary independently.
NODE_SETS, NAMESPACE_SETS = 997, 101
COPY_IDS = 1 << 32


@dataclass(frozen=True)
class PodTemplate:
    """A pod's key and JSON text, with `%` fields where copies differ."""

    key: str
    text: str

    @staticmethod
    def of(pod: dict[str, Any]) -> "PodTemplate":
        pod = json.loads(json.dumps(pod).replace("%", "%%"))
        meta, spec = pod["metadata"], pod["spec"]
        for named in [meta, *meta.get("ownerReferences", [])]:
            named["name"] += "-%(copy)x"
        meta["namespace"] += "-%(namespace)d"
        meta["resourceVersion"] = "%(version)d"
        if "nodeName" in spec:
            spec["nodeName"] += "-%(node)d"
        text = json.dumps(pod, ensure_ascii=False, separators=(",", ":"))
        return PodTemplate(f"{meta['namespace']}/{meta['name']}", UID_FIRST_GROUP.sub("%(copy)08x", text))

    def key_in(self, copy: int) -> str:
        return self.key % {"copy": copy, "namespace": copy % NAMESPACE_SETS}

    def text_in(self, copy: int, version: int) -> str:
        fields = {"copy": copy, "namespace": copy % NAMESPACE_SETS, "node": copy % NODE_SETS, "version": version}
        return self.text % fields


class Recording:
    def __init__(self, folder: Path) -> None:
        listed = json.loads((folder / "initial.json").read_bytes())["items"]
        self.first_pods = [PodTemplate.of(pod) for pod in listed]
        # Unlike a list's item, a watch event's object must name its kind.
        self.first_pods_as_events = [PodTemplate.of({"kind": "Pod", "apiVersion": "v1"} | pod) for pod in listed]
        plain = folder / "watch.jsonl"
        stream = plain.read_bytes() if plain.exists() else gzip.decompress((folder / "watch.jsonl.gz").read_bytes())
        events = [event for event in map(json.loads, stream.splitlines()) if event["type"] != "BOOKMARK"]
        self.events: list[tuple[str, PodTemplate]] = [(e["type"], PodTemplate.of(e["object"])) for e in events]
        newest = {pod.key: ("ADDED", pod) for pod in self.first_pods_as_events}
        newest |= {pod.key: (event_type, pod) for event_type, pod in self.events}
        self.last_pods = [pod for event_type, pod in newest.values() if event_type != "DELETED"]

    def play_forever(self, copy: int, unused_copies: Iterator[int]) -> Iterator[tuple[str, PodTemplate, int]]:
        """A copy that has played the recording gives way, pod by pod, to a new one: new keys, but no more of them."""
        while True:
            yield from ((event_type, pod, copy) for event_type, pod in self.events)
            successor = next(unused_copies)
            for leaving, arriving in zip_longest(self.last_pods, self.first_pods_as_events):
                if leaving:
                    yield "DELETED", leaving, copy
                if arriving:
                    yield "ADDED", arriving, successor
            copy = successor


def write_list(path: Path, recording: Recording, copies: list[int], rng: Random) -> dict[str, int]:
    """Returns each key's version. As in a real list, versions are in no order and none is above the list's own."""
    pods = {pod.key_in(copy): (pod, copy) for copy in copies for pod in recording.first_pods}
    versions = dict(zip(sorted(pods), rng.sample(range(1, len(pods) + 1), len(pods)), strict=True))
    with path.open("w", encoding="utf-8") as out:
        out.write(f'{{"kind":"PodList","apiVersion":"v1","metadata":{{"resourceVersion":"{len(pods)}"}},"items":[')
        separator = ""
        for key, version in versions.items():
            pod, copy = pods[key]
            out.write(separator + pod.text_in(copy, version))
            separator = ","
        out.write("]}\n")
    return versions


def shuffled_events(
    recording: Recording, copies: list[int], events: int, rounds: int, rng: Random
) -> Iterator[tuple[str, PodTemplate, int]]:
    taken = set(copies)
    unused_copies = (copy for copy in count(COPY_IDS // 2) if copy not in taken)
    busy = copies[: math.ceil(events / len(recording.events))]
    players = [recording.play_forever(copy, unused_copies) for copy in busy]
    turns = [player for player in players for _ in recording.events]
    for _ in range(rounds):
        rng.shuffle(turns)
        yield from map(next, turns[:events])


def write_watch(path: Path, events: Iterator[tuple[str, PodTemplate, int]], versions: dict[str, int]) -> None:
    """Keeps `versions` up to date."""
    with path.open("w", encoding="utf-8") as out:
        for version, (event_type, pod, copy) in enumerate(events, len(versions) + 1):
            out.write(f'{{"type":"{event_type}","object":{pod.text_in(copy, version)}}}\n')
            if event_type == "DELETED":
                del versions[pod.key_in(copy)]
            else:
                versions[pod.key_in(copy)] = version


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("capture", type=Path, nargs="?", default=RECORDING, help="holds initial.json, watch.jsonl[.gz]")
    parser.add_argument("out", type=Path)
    parser.add_argument("--pods", type=int, default=30_000, help="pods in the first list, roughly")
    parser.add_argument("--events", type=int, default=150_000, help="events in a round")
    parser.add_argument("--rounds", type=int, default=1, help="10 gives ten times the events, in a cluster no larger")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    recording, rng = Recording(args.capture), Random(args.seed)
    copies = rng.sample(range(COPY_IDS), max(1, args.pods // len(recording.first_pods)))
    most_events = len(copies) * len(recording.events)
    if not 0 <= args.events <= most_events:
        parser.error(f"that many pods give 0 to {most_events} events in a round; for more, use --rounds")

    args.out.mkdir(parents=True, exist_ok=True)
    versions = write_list(args.out / "initial.json", recording, copies, rng)
    write_watch(args.out / "watch.jsonl", shuffled_events(recording, copies, args.events, args.rounds, rng), versions)
    (args.out / "expected.json").write_text(json.dumps({key: str(version) for key, version in versions.items()}))


if __name__ == "__main__":
    main()
