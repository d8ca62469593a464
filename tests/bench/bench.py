#!/usr/bin/env python3
"""Times informer-sim beside a real client-go informer, in turns, and holds each figure against its target."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import yaml

HERE = Path(__file__).resolve().parent
INDEXES = [
    "--index=node=.spec.nodeName",
    "--index=phase=.status.phase",
    "--index=owner={range .metadata.ownerReferences[*]}{.kind}/{.name}{end}",
]
MB = 1e6


@dataclass(frozen=True)
class Timing:
    seconds: float
    memory: float  # peak resident bytes
    output: str


def measure(*command: str | Path) -> Timing:
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(map(str, command))}\n{output}")
    return Timing(time.perf_counter() - started, usage.ru_maxrss * 1024, output)


def in_turns(rounds: int, cases: dict[str, Callable[[], Timing]]) -> dict[str, Timing]:
    """The median of each case. Taking turns spreads the machine's moods over all of them."""
    runs = [{name: case() for name, case in cases.items()} for _ in range(rounds)]
    return {
        name: Timing(median(r[name].seconds for r in runs), median(r[name].memory for r in runs), runs[0][name].output)
        for name in cases
    }


def report(what: str, value: float, unit: str, at_least: float = 0, at_most: float = 0) -> None:
    target = f"at least {at_least:g}" if at_least else f"at most {at_most:g}" if at_most else ""
    met = value >= at_least and (not at_most or value <= at_most)
    figure = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    print(f"  {what:<52}{figure:>10} {unit:<10}{target:<15}{target and ('met' if met else 'MISSED')}", flush=True)


class Bench:
    def __init__(self, binary: Path, peer: Path, folder: Path, rounds: int) -> None:
        self.binary, self.peer, self.folder, self.rounds = binary, peer, folder, rounds
        self.journal = folder / "bench.db"

    def capture(self, name: str, *options: str) -> Path:
        folder = self.folder / name
        if not (folder / "expected.json").exists():
            subprocess.run([sys.executable, HERE / "scale_capture.py", folder, *options], check=True)
        return folder

    def record(self, *command: str | Path) -> Timing:
        # With no earlier file to protect, the journal is readable as it grows, which is the slower way.
        self.journal.unlink(missing_ok=True)
        os.sync()  # so that no case pays for writing out an earlier one's files
        return measure(self.binary, *command, "--quiet", "--journal", self.journal)

    def import_(self, capture: Path, *options: str) -> Timing:
        return self.record("import", capture / "initial.json", capture / "watch.jsonl", *INDEXES, *options)

    def scenario(self, name: str, steps: list[object], informer: object = None) -> Path:
        pods = informer or {"indexes": {"node": ".spec.nodeName"}}
        path = self.folder / f"{name}.json"
        path.write_text(json.dumps({"informers": {"pods": pods}, "steps": steps}))
        return path

    def against_peer(self) -> None:
        capture = self.capture("cluster")
        if not (capture / "watch.pb").exists():
            measure(self.peer, "convert", capture)
        files = [capture / "initial.json", capture / "watch.jsonl"]
        times = in_turns(
            self.rounds,
            {
                "client-go, JSON": lambda: measure(self.peer, "json", capture),
                "client-go, protobuf": lambda: measure(self.peer, "protobuf", capture),
                "import --no-journal": lambda: measure(
                    self.binary, "import", *files, *INDEXES, "--quiet", "--no-journal"
                ),
                "import": lambda: self.import_(capture),
                "check": lambda: measure(self.binary, "check", self.journal),
            },
        )
        expected = json.loads((capture / "expected.json").read_text())
        cached = measure(self.binary, "query", self.journal, "listKeys", "--output", "json").output
        if any(f'"{key}"' not in cached for key in list(expected)[::500]):
            sys.exit("the import ended with the wrong cache")

        # The peer is given its own clock, which leaves out its start and its check of the result.
        peers = {name: json.loads(timing.output) for name, timing in times.items() if name.startswith("client-go")}
        objects, size = peers["client-go, JSON"]["objects"], sum(file.stat().st_size for file in files)
        rate = {name: objects / peers.get(name, {}).get("seconds", timing.seconds) for name, timing in times.items()}
        print(f"{objects:,} objects, {size / MB:.0f} MB")
        for name, timing in times.items():
            report(name, rate[name], "objects/s")
            report("  peak memory", timing.memory / MB, "MB")
        report("import / client-go, JSON", rate["import"] / rate["client-go, JSON"], "times", at_least=15)
        for name, target in (("import", 2), ("import --no-journal", 4)):
            report(f"{name} / client-go, protobuf", rate[name] / rate["client-go, protobuf"], "times", at_least=target)
        leanest = min(times[name].memory for name in peers)
        report("memory / client-go's lesser", times["import"].memory / leanest, "times", at_most=0.4)
        report("journal / input", self.journal.stat().st_size / size, "times", at_most=1.25)
        report("check's time / import's", times["check"].seconds / times["import"].seconds, "times", at_most=1)

    def views(self) -> None:
        capture = self.capture("cluster")
        self.import_(capture)
        key = next(iter(json.loads((capture / "expected.json").read_text())))
        last = int(subprocess.check_output(["sqlite3", self.journal, "SELECT max(last_seq) FROM blocks"]))
        print("On that journal, at the slowest of 20 positions")
        for name, arguments, target in (
            ("query", ["byIndex", "namespace", key.split("/")[0]], 100),
            ("why", [key], 100),
            ("show", ["--stats"], 100),
            ("draw", ["--out", str(self.folder / "bench.svg")], 500),
        ):
            command: list[str | Path] = [self.binary, name, self.journal, *arguments]
            slowest = max(
                median(measure(*command, f"--at={last * place // 20}").seconds for _ in range(3))
                for place in range(1, 21)
            )
            report("show --stats" if name == "show" else name, slowest * 1000, "ms", at_most=target)

    def forms(self) -> None:
        capture = self.capture("small", "--pods=5000", "--events=0")
        pods = [
            {"apiVersion": "v1", "kind": "Pod", **pod}
            for pod in json.loads((capture / "initial.json").read_bytes())["items"]
        ]
        listed = {"apiVersion": "v1", "items": pods, "kind": "List"}
        (capture / "indented.json").write_text(json.dumps(listed, indent=4))
        (capture / "list.yaml").write_text(yaml.dump(listed, Dumper=yaml.CSafeDumper))
        print(f"A list of {len(pods):,} pods, with its journal")
        for name, file in (
            ("raw", "initial.json"),
            ("kubectl's JSON", "indented.json"),
            ("kubectl's YAML", "list.yaml"),
        ):
            seconds = median(self.record("import", capture / file, *INDEXES).seconds for _ in range(self.rounds))
            report(name, len(pods) / seconds, "objects/s")

    def scale(self) -> None:
        usual = self.capture("cluster")
        large = self.capture("large", "--pods=150000", "--events=750000")
        long = self.capture("long", "--rounds=10")
        cases = {
            "30,000 pods": (usual, []),
            "150,000 pods": (large, []),
            "ten times the events": (long, []),
            "150,000 pods, all in one bucket": (large, ["--index=scheduler=.spec.schedulerName"]),
            "go-realfifo": (usual, ["--client=go-realfifo"]),
            "java": (usual, ["--client=java"]),
        }
        times = in_turns(self.rounds, {n: (lambda c=c, o=o: self.import_(c, *o)) for n, (c, o) in cases.items()})  # type: ignore[misc]
        cost = {n: times[n].seconds / sum(f.stat().st_size for f in c.glob("*.json*")) for n, (c, _) in cases.items()}
        print("Cost of an import for each object, against 30,000 pods")
        for name in list(cases)[1:]:
            report(
                name, cost[name] / cost["30,000 pods"], "times", at_most=0 if name in ("go-realfifo", "java") else 1.3
            )
        report("peak memory at ten times the events", times["ten times the events"].memory / MB, "MB")
        for folder in (large, long):
            shutil.rmtree(folder)

    def scenarios(self) -> None:
        def churn(name: str, updates: int, paused: str = "") -> Callable[[], Timing]:
            create = {"create": "shop/pod-${i}", "with": {"spec": {"nodeName": "node-${i%100}"}}}
            update = {"update": "shop/pod-${i%30000}", "with": {"status": {"round": "${i}"}}}
            writes: list[object] = [{"repeat": updates, "steps": [update]}]
            held = [{"pause": paused}, *writes, {"resume": paused}] if paused else writes
            path = self.scenario(name, ["start", {"repeat": 30_000, "steps": [create]}, *held])
            return lambda: self.record("run", path)

        print("Scenarios, with their journal")
        lessons = [line.split()[0] for line in measure(self.binary, "list", "lessons").output.splitlines()]
        narrated: list[str | Path] = [self.binary, "run", "--journal", self.folder / "lesson.db"]
        slowest = max(median(measure(*narrated, lesson).seconds for _ in range(9)) for lesson in lessons)
        report("the slowest lesson, narrated", slowest * 1000, "ms", at_most=20)
        create = {"create": "ns-${i%50}/pod-${i}", "with": {"spec": {"nodeName": "node-${i%1000}"}}}
        many = self.scenario("many", ["start", {"repeat": 100_000, "steps": [create]}])
        times = in_turns(
            self.rounds,
            {
                "many": lambda: self.record("run", many),
                "flowing": churn("flowing", 1_000_000),
                "queue": churn("queue", 1_000_000, "queue"),
                "handlers": churn("handlers", 1_000_000, "handlers"),
            },
        )
        report("100,000 pods from `repeat`", times["many"].seconds, "s", at_most=3)
        report("a million updates", times["flowing"].seconds, "s")
        for name, what in (("queue", "all waiting in the queue"), ("handlers", "with the handler paused")):
            report(f"  {what}", times[name].seconds / times["flowing"].seconds, "times", at_most=1.3)


def main() -> None:
    parts = {
        "peer": Bench.against_peer,
        "views": Bench.views,
        "forms": Bench.forms,
        "scenarios": Bench.scenarios,
        "scale": Bench.scale,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("peer", type=Path)
    parser.add_argument("folder", type=Path, help="for the inputs, which are kept, and the journals; needs 25 GB")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    bench = Bench(args.binary.resolve(), args.peer.resolve(), args.folder, args.rounds)
    for part in args.only:
        parts[part](bench)
    bench.journal.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
