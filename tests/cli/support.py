"""Small helpers that the tests of several commands share. tests/interop uses them too."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 60  # only a failing test waits this long


def eventually(condition: Callable[[], object], pause: float = 0.02) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)


def key_of(body: Any) -> str:
    return "/".join(filter(None, [body["metadata"].get("namespace"), body["metadata"].get("name")]))


def read_rows(journal: Path, query: str, parameters: Sequence[object] = ()) -> list[Any]:
    with closing(sqlite3.connect(f"file:{journal}?mode=ro", uri=True)) as database:
        return database.execute(query, parameters).fetchall()
