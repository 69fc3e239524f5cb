"""The folders keep to the layers that docs/architecture.md describes."""

from __future__ import annotations

import re
from pathlib import Path, PurePosixPath

import pytest

ROOT = Path(__file__).resolve().parent.parent

# Each layer may include those before it.
LAYERS = [
    *("support", "ast", "grammar", "eval", "solver", "verify", "game"),
    *("batch", "classroom", "api"),
]
MAY_INCLUDE = {layer: LAYERS[:place] for place, layer in enumerate(LAYERS)} | {
    "repl": LAYERS,
    "cli": [*LAYERS, "repl"],
    "python": LAYERS,
    "web": LAYERS,
    "scripts": [*LAYERS, "repl", "cli"],
}
WITHOUT_IO = LAYERS[: LAYERS.index("game") + 1]
WITHOUT_FLAGS = LAYERS[: LAYERS.index("classroom") + 1]
READS_THE_MACHINE = "support/work/machine"
SOURCES = ("*.cpp", "*.hpp", "*.inc")
OUTSIDE_THE_LAYERS = ("tests", "docs")

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*(["<])([^">]+)', re.MULTILINE)
IO_HEADER = re.compile(
    r"iostream|fstream|syncstream|print|filesystem|cstdio|csignal|fmt/(os|printf)\.h"
    r"|(stdio|unistd|fcntl|dirent|poll|signal|termios)\.h|sys/(?!mman\.h).*"
)
# Comments and characters are matched too, so that a quote in one starts no string.
TOKEN = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | (?<![\dA-Fa-f])'(?:\\.|[^'\\\n])+'
    | (?P<string> R"(?P<fence>\w*)\(.*?\)(?P=fence)" | "(?:\\.|[^"\\\n])*" )
    | (?P<print> fmt::v?print\w* )""",
    re.VERBOSE | re.DOTALL,
)
FLAG = re.compile(r"(?<![-\w])--[a-z{][-a-z}]*")


def find_breaks(name: str, text: str) -> list[str]:
    path = PurePosixPath(name)
    folder = path.parts[0]
    if folder not in MAY_INCLUDE:
        return [f"{name}: {folder}/ has no place in the layers"]
    without_io = folder in WITHOUT_IO and str(path.with_suffix("")) != READS_THE_MACHINE
    found: list[tuple[int, str]] = []
    for include in INCLUDE.finditer(text):
        quote, header = include.groups()
        other = "api" if header.startswith("make24/") else header.split("/")[0]
        if quote == '"' and (other not in MAY_INCLUDE or ".." in header):
            found.append((include.start(), f"name {header} from the top of the project"))
        elif other in MAY_INCLUDE and other not in (folder, *MAY_INCLUDE[folder]):
            found.append((include.start(), f"{folder}/ may not include {header}"))
        elif without_io and IO_HEADER.fullmatch(header):
            found.append((include.start(), f"{folder}/ does no I/O, but includes {header}"))
    for token in TOKEN.finditer(text):
        if without_io and token["print"]:
            found.append((token.start(), f"{folder}/ does no I/O, but calls {token[0]}"))
        if folder in WITHOUT_FLAGS and (flag := FLAG.search(token["string"] or "")):
            found.append((token.start(), f"{folder}/ names no flag, but has {flag[0]}"))
    lines = [text.count("\n", 0, place) + 1 for place, _ in found]
    return [f"{name}:{line}: {reason}" for line, (_, reason) in zip(lines, found)]


def source_files() -> list[Path]:
    folders = [
        folder
        for folder in ROOT.iterdir()
        if folder.name in MAY_INCLUDE
        or ((folder / "CMakeLists.txt").exists() and folder.name not in OUTSIDE_THE_LAYERS)
    ]
    paths = (path for folder in folders for each in SOURCES for path in folder.rglob(each))
    return sorted(path for path in paths if "node_modules" not in path.relative_to(ROOT).parts)


def test_the_code_keeps_to_its_layers() -> None:
    files = {path.relative_to(ROOT).as_posix(): path for path in source_files()}
    breaks = [
        each
        for name, path in files.items()
        for each in find_breaks(name, path.read_text(encoding="utf-8"))
    ]
    assert not breaks, "\n".join(breaks)
    assert {name.split("/")[0] for name in files} >= set(LAYERS)


@pytest.mark.parametrize(
    ("name", "text", "allowed"),
    [
        ("eval/a.cpp", '#include "ast/tree.hpp"\n#include "eval/a.hpp"', True),
        ("ast/a.cpp", '#include "eval/a.hpp"', False),
        ("solver/large/a.hpp", "#include <verify/judge.hpp>", False),
        ("ast/a.cpp", '#include "../eval/a.hpp"', False),
        ("verify/a.cpp", "#include <make24/make24.hpp>", False),
        ("cli/a.cpp", '#include "repl/a.hpp"', True),
        ("python/a.cpp", '#include "cli/a.hpp"', False),
        ("other/a.cpp", "", False),
        ("game/a.cpp", "#include <cstdio>", False),
        ("game/a.cpp", 'fmt::print("a");', False),
        ("batch/a.cpp", "#include <unistd.h>", True),
        ("support/work/machine.cpp", "#include <fstream>", True),
        ("support/work/threads.cpp", "#include <fstream>", False),
        ("batch/a.cpp", "f('\"', 1'000, \"try --cards\", 2'000);", False),
        ("eval/a.cpp", 'f(R"(say "a" --use)");', False),
        ("eval/a.cpp", '--count; f("--4 -->");  // as "--use" does', True),
        ("cli/a.cpp", 'f("--cards");', True),
    ],
)
def test_a_break_is_found(name: str, text: str, allowed: bool) -> None:
    assert (not find_breaks(name, text)) == allowed
