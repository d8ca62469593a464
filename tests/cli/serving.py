"""Runs `informer-sim serve` and speaks plain HTTP to it. tests/interop uses this too."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from support import PATIENCE_SECONDS, eventually


class Endpoint:
    """An API server on a loopback port."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.headers: dict[str, str] = {}

    def connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)

    def open(
        self, path: str, method: str = "GET", body: Any = None, headers: dict[str, str] | None = None, **query: Any
    ) -> HTTPResponse:
        connection = self.connect()
        target = f"{path}?{urlencode(query)}" if query else path
        connection.request(method, target, body, self.headers | {"Connection": "close"} | (headers or {}))
        return connection.getresponse()

    def get(self, path: str, status: int = 200, **options: Any) -> Any:
        with self.open(path, **options) as response:
            text = response.read()
        assert response.status == status, text
        return json.loads(text)

    def watch(self, path: str, **options: Any) -> Iterator[Any]:
        """The watch is open when this returns."""
        response = self.open(path, watch="true", **options)
        assert response.status == 200, response.read()
        return map(json.loads, response)


class Served(Endpoint):
    def __init__(self, process: "subprocess.Popen[str]", log: Path) -> None:
        assert process.stdout
        self.url = process.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0.1:"), log.read_text()
        super().__init__(int(self.url.rpartition(":")[2]))
        self.process, self.log = process, log

    def await_log(self, text: str) -> None:
        eventually(lambda: text in self.log.read_text())

    def await_end(self) -> None:
        self.await_log("the script has ended")


@contextmanager
def running(command: list[Any], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, encoding="utf-8", stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def serving(binary: Path, scenario: Path, *options: Any) -> Iterator[Served]:
    log = scenario.with_suffix(".log")
    with log.open("w") as errors:
        command = [binary, "serve", scenario, *map(str, options)]
        with running(command, stdout=subprocess.PIPE, stderr=errors, cwd=scenario.parent) as process:
            yield Served(process, log)
