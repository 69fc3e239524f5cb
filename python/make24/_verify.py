"""make24.verify, and what it returns."""

from __future__ import annotations

import bisect
import itertools
import json
import logging
import os
import tempfile
import threading
import weakref
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, overload

from . import _convert, _core

_MOST_BYTES_IN_MEMORY = 8 << 20


class Results(Sequence[dict[str, Any]]):
    """A dict for each answer, as `make24 verify --json` prints it.

    Many results wait in a temporary file, so that they take no memory until they are read.
    """

    def __init__(self, lines: bytes = b"") -> None:
        self._file = tempfile.SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()
        # For each block of lines, where it starts and how many lines come before it.
        self._offsets = array("Q", [0])
        self._counts = array("Q", [0])
        self._last_read: tuple[int, list[bytes]] = (-1, [])
        self._append(lines)

    def _append(self, lines: bytes) -> None:
        if lines:
            self._file.write(lines)
            self._file.flush()
            self._offsets.append(self._offsets[-1] + len(lines))
            self._counts.append(self._counts[-1] + lines.count(b"\n"))

    def _block(self, number: int) -> bytes:
        with self._lock:
            self._file.seek(self._offsets[number])
            return self._file.read(self._offsets[number + 1] - self._offsets[number])

    def _blocks(self) -> Iterator[bytes]:
        return map(self._block, range(len(self._offsets) - 1))

    def __len__(self) -> int:
        return self._counts[-1]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (json.loads(line) for block in self._blocks() for line in block.splitlines())

    @overload
    def __getitem__(self, index: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, index: slice) -> list[dict[str, Any]]: ...
    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        if not -len(self) <= index < len(self):
            raise IndexError(f"there are {len(self)} results, and none at {index}")
        index %= len(self)
        number = bisect.bisect_right(self._counts, index) - 1
        read = self._last_read
        if read[0] != number:
            read = self._last_read = (number, self._block(number).splitlines())
        return json.loads(read[1][index - self._counts[number]])

    def __reduce__(self) -> tuple[type[Results], tuple[bytes]]:
        return Results, (b"".join(self._blocks()),)

    def __repr__(self) -> str:
        return f"<{len(self)} results>"


@dataclass(frozen=True)
class Verification:
    """What `verify` found. To loop over it is to loop over its `results`.

    `summary` is what --summary writes. `notes` say which fields were read and what was assumed.
    """

    summary: dict[str, Any]
    results: Results
    notes: list[str]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return iter(self.results)

    def __len__(self) -> int:
        return len(self.results)


class _Sink:
    """The core calls these as it goes."""

    def __init__(self) -> None:
        self.results = Results()
        self.notes: list[str] = []
        self.write = self.results._append

    def note(self, text: bytes) -> None:
        self.notes.append(text.decode(errors="replace"))
        logging.getLogger("make24").warning("make24: %s", self.notes[-1])

    def error(self, text: bytes) -> None:
        raise ValueError(text.decode(errors="replace"))


def _path(path: Any) -> bytes:
    if not isinstance(path, _convert.PATH):
        raise ValueError(f"a list of paths holds something else, of type {type(path).__name__}")
    if path != "-":
        Path(os.fsdecode(path)).stat()  # raises FileNotFoundError
    return os.fsencode(path)


def _sources(source: Any) -> list[Any]:
    """Paths as bytes, or else one source of rows."""
    if isinstance(source, _convert.PATH):
        return [_path(source)]
    if isinstance(source, Mapping):
        raise ValueError("the source is a dict: give a list of rows, or one split of a data set")
    if any(hasattr(source, name) for name in ("read", "schema", "itertuples")):
        return [source]
    try:
        items: Iterable[Any] = iter(source)
    except TypeError:
        kind = type(source).__name__
        raise ValueError(f"the source must be a path, a table or rows, not {kind}") from None
    first = list(itertools.islice(items, 1))
    items = itertools.chain(first, items)
    are_paths = first and isinstance(first[0], _convert.PATH)
    return [_path(each) for each in items] if are_paths else [items]


def verify(source: object, **flags: object) -> Verification:
    """Judges a file or a table of answers, as the command `make24 verify` does.

    `source` is a path or several, an open file, a DataFrame, an Arrow table, a data set, or any
    iterable of dicts. Parquet and Arrow files need `make24[parquet]`. The command's flags are
    keywords: `answer_field="output"`, `group_by="model"`, `pass_at=[1, 8]`.

    In a class's table, each result also has a `pupil`, a `question` and a `mark`, and
    `marks="marks.xlsx"` writes the grid. `column={3: "skip"}` settles a column that is in doubt.

    A row that cannot be read gets the verdict "bad_row". A source that cannot be read to its end
    raises ValueError. Notes are also logged as warnings, by the logger "make24".
    """
    texts = _convert.flag_texts(flags)
    sink = _Sink()
    summary = json.loads(_core.verify(_sources(source), sink, texts, flags))
    if summary["verdicts"].get("bad_row"):  # the command has its exit status to tell of them
        first = next(result for result in sink.results if result["verdict"] == "bad_row")
        sink.note(f"bad_row ({summary['verdicts']['bad_row']}): {first['message']}".encode())
    return Verification(summary, sink.results, sink.notes)
