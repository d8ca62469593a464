"""Records scenarios from the real clients and holds the simulator to them."""

import argparse
import json
import secrets
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from .driver import CLIENTS, launch
from .generate import record_random_scenario
from .objects import Json
from .verify import first_difference


def to_yaml(scenario: Json) -> str:
    """One line for each step."""

    def dump(value: object, flow: bool | None) -> str:
        unshared = json.loads(json.dumps(value))  # or PyYAML would write aliases
        return yaml.safe_dump(unshared, default_flow_style=flow, sort_keys=False, width=sys.maxsize)

    head = dump({name: value for name, value in scenario.items() if name != "steps"}, None)
    steps = [f"{step}\n" if isinstance(step, str) else dump(step, True) for step in scenario["steps"]]
    return head + "steps:\n" + "".join(f"  - {step}" for step in steps)


def record(client: str, args: argparse.Namespace) -> bool:
    folder = args.out / client
    folder.mkdir(parents=True, exist_ok=True)
    with launch(client, args.drivers) as driver:
        for seed in range(args.seed, args.seed + args.runs):
            (folder / f"seed-{seed}.yaml").write_text(to_yaml(record_random_scenario(client, seed, driver)))
    print(f"{client}: recorded {args.runs} scenarios from seed {args.seed} in {folder}", flush=True)
    return True


def compare(client: str, args: argparse.Namespace) -> bool:
    def test(path: Path) -> subprocess.CompletedProcess[str]:
        command = [args.simulator.resolve(), "test", path]
        return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)

    args.out = args.drivers / "fresh"
    folder = args.out / client
    shutil.rmtree(folder, ignore_errors=True)
    record(client, args)
    whole_round = test(folder)
    if whole_round.returncode == 0:
        print(f"{client}: no difference:", whole_round.stdout.splitlines()[-1], flush=True)
        return True
    print(f"{client}: the simulator differs (exit {whole_round.returncode})", *whole_round.stdout.splitlines()[-1:])
    for file in sorted(folder.iterdir(), key=lambda file: file.stat().st_size):
        if (alone := test(file)).returncode != 0:
            keep_as = f"tests/conformance/recordings/{client}/{file.name}"
            print(alone.stdout, f"# The smallest that fails. Keep it as {keep_as}", file.read_text(), sep="\n")
            break
    return False


def verify(client: str, args: argparse.Namespace) -> bool:
    files = [file for path in args.paths for file in (sorted(path.rglob("*.yaml")) if path.is_dir() else [path])]
    loaded = {file: yaml.safe_load(file.read_text()) for file in files}
    scenarios = {file: scenario for file, scenario in loaded.items() if scenario.get("client", client) == client}
    with launch(client, args.drivers) as driver:
        results = {file: first_difference(scenario, client, driver) for file, scenario in scenarios.items()}
    differences = [f"{file}: {difference}" for file, difference in results.items() if difference]
    agreed = len(scenarios) - len(differences)
    print(*differences, f"{client}: the real client agrees with {agreed} of {len(scenarios)} scenarios", sep="\n")
    return bool(scenarios) and not differences


def main() -> int:
    parser = argparse.ArgumentParser(prog="oracle", description=__doc__)
    parser.add_argument("--drivers", type=Path, default=Path("build/conformance"), help="where the drivers were built")
    parser.add_argument("--client", choices=CLIENTS, action="append", help="default: all three")
    fresh = argparse.ArgumentParser(add_help=False)
    fresh.add_argument("--runs", type=int, default=200, help="scenarios for each client")
    fresh.add_argument("--seed", type=int, default=secrets.randbelow(10**9), help="of the first; default: a fresh one")
    commands = parser.add_subparsers(required=True)

    command = commands.add_parser("record", parents=[fresh], help="write random scenarios into OUT/CLIENT")
    command.add_argument("out", type=Path)
    command.set_defaults(run=record)
    command = commands.add_parser("compare", parents=[fresh], help="record, then test the simulator on the result")
    command.add_argument("simulator", type=Path)
    command.set_defaults(run=compare)
    command = commands.add_parser("verify", help="test the real clients on scenario files")
    command.add_argument("paths", type=Path, nargs="+")
    command.set_defaults(run=verify)

    args = parser.parse_args()
    passed = [args.run(client, args) for client in args.client or CLIENTS]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
