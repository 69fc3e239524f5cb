"""Runs every ```console block of the README, the docs and tests/transcripts.

In a block, `$ ` starts a shell command and `> ` continues it. The lines after it are what it must
print, standard output and standard error together, where a line `...` stands for any lines. A last
line such as `[1]` is its exit status. The commands of one file share a scratch folder, which holds
a copy of docs/examples/.
"""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"^```console\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", re.MULTILINE)
PAGES = [
    page
    for pattern in ("README*.md", "docs/**/*.md", "tests/transcripts/*.md")
    for page in sorted(ROOT.glob(pattern))
    if BLOCK.search(page.read_text(encoding="utf-8"))
]


def matches(expected, actual):
    lines = expected.splitlines(keepends=True)
    pattern = "".join(r"(?:.*\n)*?" if line == "...\n" else re.escape(line) for line in lines)
    return re.fullmatch(pattern, actual) is not None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_transcript(page, environment, tmp_path):
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    failures = []
    for block in BLOCK.findall(page.read_text(encoding="utf-8")):
        assert block.startswith("$ ")
        for command, expected in COMMAND.findall(block):
            result = subprocess.run(
                ["bash", "-c", command.replace("\n> ", "\n")],
                cwd=tmp_path,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=300,
                check=False,
            )
            actual = result.stdout.decode() + (f"[{result.returncode}]\n" * bool(result.returncode))
            if not matches(expected, actual):
                failures.append(f"$ {command}--- expected\n{expected}--- actual\n{actual}")
    if failures:
        pytest.fail("\n".join(failures), pytrace=False)
