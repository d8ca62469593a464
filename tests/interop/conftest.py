"""The programs that `make interop` builds and installs."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def binary() -> Path:
    return Path(os.environ["INFORMER_SIM"]).resolve()


@pytest.fixture(scope="session")
def tools() -> Path:
    return Path(__file__).resolve().parents[2] / "build" / "interop"
