"""Nothing is lost: kills, a full disk, a read-only folder, a closed pipe and two writers."""

import json
import os
import random
import resource
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from support import eventually, read_rows

KILLS = int(os.environ.get("KILLS", "10"))  # for each command; `make kill-test` asks for 100
PADDING = "x" * 3000
SCENARIO = f"""
    steps:
      - start
      - repeat: 6000
        steps:
          - create: "ns-${{i%5}}/pod-${{i}}"
            with: {{spec: {{padding: {PADDING}}}}}
"""


def event(number):
    metadata = {"namespace": f"ns-{number % 5}", "name": f"pod-{number % 500}", "resourceVersion": str(number + 1)}
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {"padding": PADDING}}
    return json.dumps({"type": "ADDED" if number < 500 else "MODIFIED", "object": pod}) + "\n"


@pytest.fixture(params=["run", "import"])
def command(request, sim):
    if request.param == "run":
        return ["run", sim.write("long.yaml", SCENARIO), "--quiet"]
    return ["import", sim.write("long.jsonl", "".join(map(event, range(12000)))), "--quiet"]


def spawn(sim, *args, **options):
    return subprocess.Popen([sim.binary, *args], cwd=sim.folder, **{"stdout": subprocess.DEVNULL, **options})


@pytest.mark.large
def test_a_kill_leaves_whole_transactions(sim, command):
    started = time.monotonic()
    sim(*command, "--journal", "whole.db")
    duration = time.monotonic() - started
    transactions = dict(read_rows(sim.folder / "whole.db", "SELECT seq, txn FROM all_changes"))
    blocks = "SELECT first_seq, checksum FROM block_contents ORDER BY first_seq"
    whole = read_rows(sim.folder / "whole.db", blocks)

    rng, journal, incomplete = random.Random(1), sim.folder / "killed.db", 0
    while incomplete < KILLS:
        journal.unlink(missing_ok=True)  # Its log stays behind, as it would for a user.
        with spawn(sim, *command, "--journal", journal) as process:
            eventually(journal.exists, pause=0.001)
            time.sleep(rng.uniform(0, duration))
            process.kill()
        notice = sim("check", journal).stderr
        kept = read_rows(journal, blocks)
        [(last,)] = read_rows(journal, "SELECT ifnull(max(last_seq), 0) FROM blocks")
        assert kept == whole[: len(kept)]
        assert transactions.get(last) != transactions.get(last + 1)
        if last < len(transactions):
            assert "incomplete" in notice
            incomplete += 1
        else:
            duration *= 0.9


def limit_files_to(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@pytest.mark.parametrize("room", [1_000, 100_000, 9_000_000])
@pytest.mark.large
def test_a_full_disk_leaves_the_earlier_journal(sim, command, room):
    sim("run", "01-three-maps", "--journal", "out.db")
    before = (sim.folder / "out.db").read_bytes(), sorted(sim.folder.iterdir())
    error = sim(*command, "--journal", "out.db", status=3, preexec_fn=limit_files_to(room)).stderr
    assert "cannot write out.db" in error
    assert ((sim.folder / "out.db").read_bytes(), sorted(sim.folder.iterdir())) == before


@pytest.mark.large
def test_a_full_disk_leaves_what_was_written(sim, command):
    sim(*command, "--journal", "out.db", status=3, preexec_fn=limit_files_to(9_000_000))
    assert "incomplete" in sim("check", "out.db").stderr
    assert sim.json("show", "out.db")["informers"]["pods"]["items"]


def test_a_read_only_folder_can_be_read_and_not_written(sim):
    # Permissions do not bind root, so root borrows another user, who needs a folder that all can enter.
    as_user = {"user": 65534} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as name:
        binary = shutil.copy(sim.binary, name)
        sim("run", "01-three-maps", "--journal", Path(name) / "kept.db")
        Path(name).chmod(0o555)

        def attempt(*args):
            return subprocess.run([binary, *args], cwd=name, capture_output=True, text=True, check=False, **as_user)

        assert attempt("check", "kept.db").returncode == 0
        refused = attempt("run", "01-three-maps", "--journal", "kept.db")
        assert (refused.returncode, "cannot write kept.db: Permission denied" in refused.stderr) == (3, True)
        Path(name).chmod(0o700)


def test_a_closed_pipe_leaves_a_whole_journal(sim):
    reader, writer = os.pipe()
    os.close(reader)
    with spawn(sim, "run", "01-three-maps", "--journal", "out.db", stdout=writer) as process:
        os.close(writer)
    assert process.returncode == 0
    assert "incomplete" not in sim("check", "out.db").stderr


def test_a_second_writer_is_turned_away(sim):
    with spawn(sim, "import", "-", "--journal", "live.db", stdin=subprocess.PIPE, text=True) as first:
        first.stdin.write(event(0))
        first.stdin.flush()
        eventually((sim.folder / "live.db").exists, pause=0.001)
        error = sim("run", "01-three-maps", "--journal", "live.db", "--force", status=3).stderr
        assert "live.db: another process is writing it" in error
        first.stdin.write(event(1))
    assert first.returncode == 0
    assert sorted(sim.json("show", "live.db")["informers"]["pods"]["items"]) == ["ns-0/pod-0", "ns-1/pod-1"]
    assert [path.name for path in sim.folder.iterdir()] == ["live.db"]


def test_writers_that_race_leave_one_whole_journal(sim):
    racers = [spawn(sim, "run", "01-three-maps", "--journal", "out.db", stderr=subprocess.DEVNULL) for _ in range(8)]
    assert {0} <= {racer.wait() for racer in racers} <= {0, 3}
    assert "incomplete" not in sim("check", "out.db").stderr
    assert [path.name for path in sim.folder.iterdir()] == ["out.db"]
