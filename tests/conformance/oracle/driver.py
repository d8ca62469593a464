"""Talks to a driver: a process that holds real informers and moves them only when told to.

A command is one line of JSON, with `op` and the name of an `informer`:

    new         millis             a fresh informer with this resync period, in place of any of that name
    addIndex    name, path
    addHandler  name, millis       null for the informer's period
    start
    answer      answer             to the reflector's waiting request: OK (with a list's version and items) or REFUSED;
                                   or on its open watch: ADDED, MODIFIED, DELETED, BOOKMARK, GONE or CLOSED
    pop                            lets the process loop take from the queue once
    call        name               lets a handler take one call, which is the result
    advance     millis             moves the resync clock, at most to the next tick
    mutate      name, object       overwrites the cached object of that key in place
    query       name, args, via
    observe                        the result holds synced, items, indices and, where there is one, handlersSynced

Each reply is one line, sent when the informer has come to rest: the fields of `Reply`.

An object is sent as `metadata` for the client, `body` for the recorder, the `values` that each index path gives for
it, and what it is when `transformed`. So JSONPath is written once, here, and the client decides when it is applied.
"""

import json
import os
import select
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TypedDict

from .objects import Json
from .server import Refused

CLIENTS = ("go-deltafifo", "go-realfifo", "java")
PATIENCE_SECONDS = 60


class Reply(TypedDict):
    result: Any
    refused: bool
    request: Json | None  # the reflector's unanswered list, watch or stream
    queue: list[list[str]]
    pending: dict[str, int]
    nextTick: int  # milliseconds to the resync timer; 0 if none runs


class Driver:
    def __init__(self, commands: IO[str], replies: IO[str]) -> None:
        self._commands = commands
        self._replies = replies

    def send(self, command: Json) -> Reply:
        print(json.dumps(command), file=self._commands, flush=True)
        answered, _, _ = select.select([self._replies], [], [], PATIENCE_SECONDS)
        line = self._replies.readline() if answered else "it never came to rest"
        if not line.startswith("{"):
            raise RuntimeError(f"the driver failed on {command}: {line}")
        reply: Reply = json.loads(line)
        if reply["refused"]:
            raise Refused
        return reply


def java_command(built: Path, classes: Path, main: str) -> list[str]:
    classpath = os.pathsep.join([str(classes), (built / "java-classpath").read_text()])
    return ["java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", classpath, main]


def default_environment() -> dict[str, str]:
    """client-go reads feature gates from the environment, and the profiles are of its defaults."""
    return {name: value for name, value in os.environ.items() if not name.startswith("KUBE_")}


@contextmanager
def launch(client: str, built: Path) -> Iterator[Driver]:
    """Runs the driver that conformance.mk left in `built`."""
    if client == "java":
        command = java_command(built, built / "java", "driver.Driver")
    else:
        command = [str(built / client), "-test.cpu=1"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8", env=default_environment()) as process:
        assert process.stdin and process.stdout
        try:
            yield Driver(process.stdin, process.stdout)
        finally:
            process.kill()
