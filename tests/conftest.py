import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def program():
    """The make24 under test."""
    return Path(os.environ.get("MAKE24", ROOT / "build" / "make24")).resolve()


@pytest.fixture
def environment(program, tmp_path):
    """A clean environment, with the program first on the PATH."""
    kept = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
    return kept | {
        "PATH": f"{program.parent}:{os.environ['PATH']}",
        "HOME": str(tmp_path),
        "LANG": "C.UTF-8",
    }
