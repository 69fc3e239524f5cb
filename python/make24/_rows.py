"""Tables and other rows as JSON Lines, a batch at a time, and JSON Lines as Parquet."""

# mypy: disable-error-code=import
from __future__ import annotations

import dataclasses
import io
import json
import os
import reprlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from importlib.util import find_spec
from pathlib import Path
from typing import Any

# Given a table's column names, it gives those that are needed.
_Choose = Callable[[list[str]], list[str]]

_BATCH_ROWS = 1024
_CHUNK_BYTES = 1 << 18
_ROW_GROUP_BYTES = 1 << 24
_PARQUET, _ARROW_FILE, _ARROW_STREAM = b"PAR1", b"ARROW1", b"\xff\xff\xff\xff"


class UnreadableError(Exception):
    """The core words it as an error of the file, under the file's name."""


def from_table_file(name: bytes, choose: _Choose) -> Iterator[bytes] | None:
    """None for any other kind of file, and without pyarrow. The core then says what is wrong."""
    path = Path(os.fsdecode(name))
    if name == b"-" or not path.is_file():  # looking into a pipe would use up its first bytes
        return None
    with path.open("rb") as file:
        start = file.read(8)
    if not start.startswith((_PARQUET, _ARROW_FILE, _ARROW_STREAM)) or not find_spec("pyarrow"):
        return None
    return _json_lines(_file_rows(path, start, choose))


def to_parquet(json_lines: memoryview) -> bytes | None:
    """None without pyarrow."""
    if not find_spec("pyarrow"):
        return None
    import pyarrow as pa
    import pyarrow.json
    import pyarrow.parquet as pq

    # To read all at once would take twice the memory.
    file = io.BufferedReader(pa.BufferReader(json_lines))
    groups = []
    while lines := file.readlines(_ROW_GROUP_BYTES):
        groups.append(pyarrow.json.read_json(io.BytesIO(b"".join(lines))))
    schema = pa.unify_schemas([group.schema for group in groups])  # a column may start with nulls
    parquet = pa.BufferOutputStream()
    with pq.ParquetWriter(parquet, schema) as writer:
        for group in groups:
            writer.write_table(group.cast(schema))
    return parquet.getvalue().to_pybytes()


def from_object(source: Any, choose: _Choose) -> Iterator[bytes]:
    if hasattr(source, "read"):
        return _file_chunks(source)
    return _json_lines(_object_rows(source, choose))


def _file_chunks(file: Any) -> Iterator[bytes]:
    while chunk := file.read(_CHUNK_BYTES):
        yield chunk.encode(errors="surrogatepass") if isinstance(chunk, str) else chunk


def _file_rows(path: Path, start: bytes, choose: _Choose) -> Iterator[Any]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with path.open("rb") as file:
            if start.startswith(_PARQUET):
                # With these, a row group is read as it is used, however large it is.
                table = pq.ParquetFile(file, buffer_size=_CHUNK_BYTES, pre_buffer=False)
                columns = _needed(table.schema_arrow.names, choose)
                batches = table.iter_batches(_BATCH_ROWS, columns=columns, use_threads=False)
            elif start.startswith(_ARROW_FILE):
                table = pa.ipc.open_file(file)
                batches = map(table.get_batch, range(table.num_record_batches))
            else:
                batches = pa.ipc.open_stream(file)
            yield from _batch_rows(batches, choose)
    except (pa.ArrowException, OSError, ValueError) as error:
        raise UnreadableError(" ".join(str(error).split())) from error


def _object_rows(source: Any, choose: _Choose) -> Any:
    if hasattr(source, "itertuples"):  # pandas
        return _frame_rows(source, choose)
    if hasattr(source, "iter_rows"):  # Polars
        return source.select(choose(source.columns)).iter_rows(named=True)
    if not hasattr(getattr(source, "schema", None), "names"):
        return source
    if hasattr(source, "scanner"):  # an Arrow data set
        columns = _needed(source.schema.names, choose)
        source = source.to_batches(columns=columns, batch_size=_BATCH_ROWS)
    elif hasattr(source, "to_batches"):  # a table
        source = source.to_batches()
    elif hasattr(source, "to_pylist"):  # one batch
        source = [source]
    return _batch_rows(source, choose)


def _needed(names: list[str], choose: _Choose) -> list[str]:
    needed = choose(names)
    for name, count in Counter(needed).items():
        if count > 1:
            raise UnreadableError(f"{count} columns are named {name!r}")
    return needed


def _frame_rows(frame: Any, choose: _Choose) -> Iterator[Any]:
    levels = [name for name in frame.index.names if name is not None and name not in frame.columns]
    if levels:  # as after set_index("id")
        frame = frame.reset_index(levels)
    names = [str(name) for name in frame.columns]
    needed = _needed(names, choose)
    columns = frame.iloc[:, [names.index(name) for name in needed]]
    for row in columns.itertuples(index=False, name=None):
        yield dict(zip(needed, row))


def _batch_rows(batches: Iterable[Any], choose: _Choose) -> Iterator[Any]:
    for batch in batches:
        needed = batch.select(_needed(batch.schema.names, choose))
        json_columns = [
            field.name
            for field in needed.schema
            if getattr(field.type, "extension_name", None) == "arrow.json"
        ]
        for start in range(0, needed.num_rows, _BATCH_ROWS):
            for row in needed.slice(start, _BATCH_ROWS).to_pylist():
                for name in json_columns:
                    row[name] = _parse_cell(row[name], name)
                yield row


def _parse_cell(text: str | None, column: str) -> Any:
    """A decimal stays exact, as text."""
    try:
        return None if text is None else json.loads(text, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"the column {column!r} has bad JSON: {error}") from error


def _plain(value: Any) -> Any:
    """What JSON has no form for. A Fraction or a Decimal stays exact, as text."""
    if hasattr(value, "tolist"):  # NumPy, PyTorch
        plain = value.tolist()
        return str(value) if type(plain) is type(value) else plain
    if hasattr(value, "keys"):
        return dict(value)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace")
    if isinstance(value, (Sequence, Set)):
        return list(value)
    return None if type(value).__name__ in ("NAType", "NaTType") else str(value)


json_text = json.JSONEncoder(separators=(",", ":"), default=_plain).encode


def _json_lines(rows: Iterable[Any]) -> Iterator[bytes]:
    lines: list[str] = []
    size = 0
    for number, row in enumerate(rows, 1):
        if type(row) is not dict and hasattr(row, "_asdict"):
            row = row._asdict()
        elif type(row) is not dict and hasattr(row, "keys"):
            row = dict(row)
        line = json_text(row)
        if not line.startswith("{"):
            raise UnreadableError(f"row {number} has no named fields: {reprlib.repr(row)}")
        lines.append(line + "\n")
        size += len(line)
        if size >= _CHUNK_BYTES:
            yield "".join(lines).encode()
            lines, size = [], 0
    if lines:
        yield "".join(lines).encode()
