"""Fixtures for testing informer-sim through the commands that users type."""

import json
import os
import subprocess
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("INFORMER_SIM", ROOT / "build" / "informer-sim")).resolve()


def pytest_configure(config):
    config.addinivalue_line("markers", "large: runs so many changes that `make sanitize` leaves it out")


class Sim:
    """Runs the program in a scratch folder."""

    binary = BINARY
    root = ROOT

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *args, status=0, stdin="", **options):
        result = subprocess.run(
            [BINARY, *map(str, args)],
            cwd=self.folder,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
            **options,
        )
        assert status is None or result.returncode == status, result.stdout + result.stderr
        return result

    def json(self, *args, **options):
        return json.loads(self(*args, "--output", "json", **options).stdout)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path


@pytest.fixture
def sim(tmp_path):
    return Sim(tmp_path)


@pytest.fixture
def corpus():
    """The larger set of recordings and captures that CI has. Tests that need it are skipped elsewhere."""
    folder = os.environ.get("INFORMER_SIM_CORPUS")
    if not folder:
        pytest.skip("INFORMER_SIM_CORPUS is not set")
    return Path(folder).resolve()
