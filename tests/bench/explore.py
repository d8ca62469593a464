"""Times `explore` and `test` against their targets, and exits 1 if one is missed.

Usage: explore.py BINARY [FOLDER OF SCENARIOS]
"""

import json
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
NEUTRAL = (ROOT / "scenarios/explore/neutral.yaml").read_text(encoding="utf-8")
SIX_WRITES = """\
steps:
  - {create: shop/a, with: {spec: {containers: [{image: nginx}]}}}
  - {create: shop/b, with: {spec: {containers: [{image: nginx}]}}}
  - {update: shop/a, with: {spec: {containers: [{image: nginx}, {image: envoy}]}}}
  - {delete: shop/a}
  - {update: shop/b, with: {spec: {containers: [{image: caddy}]}}}
  - {create: shop/a, with: {spec: {containers: [{image: caddy}]}}}
"""
REPEATS = 5
SUITE_SIZE = 3000


@dataclass
class Timing:
    seconds: float
    cpu_seconds: float
    report: dict[str, Any]


def cpu_so_far() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: list[str], scenario: str = "") -> Timing:
    """The median time of the whole process."""
    seconds = []
    cpu_before = cpu_so_far()
    for _ in range(REPEATS):
        began = time.perf_counter()
        done = subprocess.run(
            [*command, "--output", "json"], input=scenario, capture_output=True, text=True, check=False
        )
        seconds.append(time.perf_counter() - began)
        if done.returncode > 1:
            sys.exit(done.stderr)
    return Timing(statistics.median(seconds), (cpu_so_far() - cpu_before) / REPEATS, json.loads(done.stdout))


def show(name: str, timing: Timing, most_seconds: float, right: bool, detail: str) -> bool:
    met = right and timing.seconds < most_seconds
    times = f"{timing.seconds:.3f} | {timing.cpu_seconds:.3f} | {most_seconds:.1f}"
    print(f"| {name} | {times} | {detail} | {'met' if met else 'MISSED'} |", flush=True)
    return met


def time_explore(binary: str, name: str, scenario: str, ending: str, most_seconds: float, *options: str) -> bool:
    timing = measure([binary, "explore", "-", "--faults", "2", *options], scenario)
    detail = f"{timing.report['result']}, {timing.report['states']:,} states"
    return show(name, timing, most_seconds, timing.report["result"] == ending, detail)


def time_suite(binary: str, source: Path) -> bool:
    files = sorted(source.rglob("*.yaml"))
    with tempfile.TemporaryDirectory() as folder:
        for number in range(SUITE_SIZE):
            shutil.copy(files[number % len(files)], Path(folder) / f"{number}.yaml")
        timing = measure([binary, "test", folder])
    detail = f"{SUITE_SIZE / timing.seconds:,.0f} scenarios a second"
    return show(f"test, {SUITE_SIZE:,} files", timing, SUITE_SIZE / 2000, timing.report["passed"] == SUITE_SIZE, detail)


def main(binary: str, scenarios: str = str(ROOT / "tests/conformance/recordings")) -> int:
    bugs = [line.split()[0] for line in subprocess.check_output([binary, "list", "bugs"], text=True).splitlines()]
    faulty = {bug: f"bugs: [{bug}]\n{NEUTRAL}" for bug in bugs} | {
        "the Java ghost": f"client: java\n{NEUTRAL}",
        "an ignored tombstone": NEUTRAL.replace("audit: {}", "audit: {ignores: [tombstone]}"),
        "uid-stable": f"check: [uid-stable]\n{NEUTRAL}",
    }
    two_keys = NEUTRAL[: NEUTRAL.index("steps:")] + SIX_WRITES

    print("| Case | Seconds | CPU seconds | Target | Result | |\n| --- | --- | --- | --- | --- | --- |")
    met = [time_explore(binary, name, scenario, "violation", 1) for name, scenario in faulty.items()]
    for client in ("go-deltafifo", "go-realfifo"):
        met.append(time_explore(binary, f"neutral, {client}", f"client: {client}\n{NEUTRAL}", "exhausted", 1))
        met.append(
            time_explore(binary, f"two keys, six writes, {client}", f"client: {client}\n{two_keys}", "exhausted", 3)
        )
    met.append(
        time_explore(binary, "the same, go-deltafifo --slow-handlers", two_keys, "exhausted", 3, "--slow-handlers")
    )
    met.append(time_suite(binary, Path(scenarios)))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
