"""`import -` on a pipe that stays open, as under `kubectl get -w`."""

import re
import select
import signal
import sqlite3
import subprocess

import pytest
from captures import GONE, event, lines, pod, raw_list, save, versions, yaml
from support import PATIENCE_SECONDS, eventually

A, B = pod("a", 7), pod("b", 8)


@pytest.fixture
def live(sim):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sim.binary, "import", "-"], cwd=sim.folder, bufsize=0, **pipes) as process:
        yield process
        process.kill()


def await_cache(sim, expected):
    def arrived():
        try:
            return versions(sim.folder / "stdin.db") == expected
        except sqlite3.OperationalError:  # not there yet
            return False

    eventually(arrived)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_journal_is_readable_while_it_grows_and_whole_after_ctrl_c(sim, live, stop):
    live.stdin.write(lines(event("ADDED", A)).encode())
    await_cache(sim, {"shop/a": "7"})
    assert "incomplete" in sim("show", "stdin.db").stderr

    live.stdin.write(lines(event("ADDED", B), event("DELETED", pod("a", 9)))[:-20].encode())
    live.send_signal(stop)
    live.send_signal(stop)
    assert live.wait(PATIENCE_SECONDS) == 0
    assert b"stdin:3: the input is cut off" in live.stderr.read()
    assert b"2 objects" in live.stdout.read()
    assert [path.name for path in sim.folder.iterdir()] == ["stdin.db"]
    assert versions(sim.folder / "stdin.db") == {"shop/a": "7", "shop/b": "8"}
    assert sim("check", "stdin.db").stderr == ""


def test_a_yaml_event_arrives_with_the_separator_after_it(sim, live):
    live.stdin.write((yaml(event("ADDED", A)) + "---\n" + yaml(event("ADDED", B))).encode())
    await_cache(sim, {"shop/a": "7"})
    live.send_signal(signal.SIGINT)
    assert live.wait(PATIENCE_SECONDS) == 0
    assert versions(sim.folder / "stdin.db") == {"shop/a": "7", "shop/b": "8"}


def test_a_pause_in_a_relist_deletes_nothing(sim, live):
    live.stdin.write(lines(raw_list(8, A, B), GONE, event("ADDED", A)).encode())
    await_cache(sim, {"shop/a": "7", "shop/b": "8"})
    live.communicate(lines(event("ADDED", B)).encode(), PATIENCE_SECONDS)
    assert "tombstone" not in sim("replay", "stdin.db").stdout


def test_ctrl_c_before_a_file_is_read_leaves_an_incomplete_journal(sim):
    command = [sim.binary, "import", "-", *save(sim, lines(event("ADDED", B)))]
    with subprocess.Popen(command, cwd=sim.folder, bufsize=0, stdin=subprocess.PIPE) as process:
        process.stdin.write(lines(raw_list(7, A)).encode())
        await_cache(sim, {"shop/a": "7"})
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) == 130
    assert "incomplete" in sim("check", "stdin.db").stderr


def test_a_kill_leaves_what_was_flushed(sim, live):
    live.stdin.write(lines(raw_list(8, A)).encode())
    await_cache(sim, {"shop/a": "7"})
    live.kill()
    live.wait(PATIENCE_SECONDS)
    assert "incomplete" in sim("check", "stdin.db").stderr


@pytest.mark.parametrize("text", ["NAME   READY\n", lines(A, pod("a", 9))])
def test_a_refusal_does_not_wait_for_the_pipe_to_end(sim, live, text):
    live.stdin.write(text.encode())
    assert live.wait(PATIENCE_SECONDS) == 2
    assert not list(sim.folder.iterdir())


def test_a_long_import_shows_progress(live):
    # Progress is by the clock, so feed it until some comes.
    for _ in range(PATIENCE_SECONDS * 10):
        if select.select([live.stderr], [], [], 0.1)[0]:
            break
        live.stdin.write(lines(event("MODIFIED", A)).encode())
    live.stdin.close()
    assert re.fullmatch(rb"Read .*B: 0 objects listed, \d+ events\n", live.stderr.readline())
