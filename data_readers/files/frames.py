"""Tables that are in memory, or that pandas reads: DataFrames, Datasets, Parquet and Excel."""

import io
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from data_readers.files.archives import check_zip_size
from data_readers.files.delimited import TITLE_LINES, Header, best_header, rows_table
from data_readers.files.records import records_table
from data_readers.files.table import INDEX, Cells, Known, Table, as_texts, collect, column_names
from tacbench.errors import TacbenchError, bad_input


def object_table(data: Any, bare: str, needed: Known | None) -> Table:
    """`bare` names the one column of a Series, a dict by id or a list. Without it, a dict holds columns."""
    import pandas as pd

    source = f"the {type(data).__name__}"
    if hasattr(data, "features") and hasattr(data, "with_format"):  # Hugging Face's, which we never import
        table = records_table(enumerate(data.with_format(None), 1), source, needed, "row")
        names = {name: kind.names for name, kind in (data.features or {}).items() if hasattr(kind, "names")}
        return replace(table, class_names=names)
    if isinstance(data, pd.Series):
        data = data.to_frame(bare or data.name)
    if isinstance(data, pd.DataFrame):
        return _frame_table(data, source, needed)
    if isinstance(data, Mapping):
        columns = {"id": list(data), bare: list(data.values())} if bare and bare not in data else data
        with _reporting(source, "does not hold columns of one length", "pass a DataFrame"):
            frame = pd.DataFrame(
                {name: pd.Series(list(cells), dtype=object) for name, cells in columns.items()}
            )
        return _frame_table(frame, source, needed, indexed=False)
    if not isinstance(data, Iterable) or isinstance(data, bytes | set | frozenset | io.IOBase):
        raise TacbenchError(f"{source} cannot be read as a table; pass a path, a DataFrame or a Dataset")
    rows = [row if isinstance(row, Mapping) else {bare or "value": row} for row in data]
    return _frame_table(pd.DataFrame(rows, dtype=object), source, needed, indexed=False)


def parquet_table(data: bytes, file: Path, needed: Known | None) -> Table:
    """Hugging Face keeps a data set's class names in the file."""
    import pandas as pd
    from pyarrow import parquet

    with _reporting(file, "is cut off or is not Parquet", "get a whole copy"):
        frame = pd.read_parquet(io.BytesIO(data))
        about = json.loads((parquet.read_schema(io.BytesIO(data)).metadata or {}).get(b"huggingface", "{}"))
    features = about.get("info", {}).get("features", {})
    names = {name: kind["names"] for name, kind in features.items() if "names" in kind}
    return replace(_frame_table(frame, file, needed), class_names=names)


def excel_table(data: bytes, file: Path, knows: Known, needed: Known | None) -> Table:
    """The one sheet that has known columns."""
    import pandas as pd

    with _reporting(file, "cannot be read as a workbook", "save it as .xlsx or as CSV"):
        check_zip_size(data, file)
        frames = pd.read_excel(io.BytesIO(data), sheet_name=None, header=None, dtype=object, na_filter=False)
    sheets = {name: list(map(as_texts, frame.to_numpy().tolist())) for name, frame in frames.items()}
    headers = {
        name: best_header((Header(*row) for row in enumerate(rows[:TITLE_LINES], 1)), knows)
        for name, rows in sheets.items()
    }
    most = max(len(header.known(knows)) for header in headers.values())
    name, *others = (name for name, header in headers.items() if len(header.known(knows)) >= min(most, 2))
    if others and most:
        raise bad_input(
            file, None, f"either sheet '{name}' or '{others[0]}' could be meant; save one by itself"
        )
    header = headers[name]
    return rows_table(enumerate(sheets[name][header.line :], header.line + 1), file, header, needed, "row")


def _frame_table(frame: Any, source: object, needed: Known | None, indexed: bool = True) -> Table:
    columns = dict(
        zip(column_names(frame.columns), (_cells(cells) for _, cells in frame.items()), strict=True)
    )
    levels = {
        INDEX if name is None else str(name): _cells(frame.index.get_level_values(level).to_series())
        for level, name in enumerate(frame.index.names if indexed else ())
    }
    counts = levels.get(INDEX) == list(range(len(frame)))
    table = collect(source, [(range(1, len(frame) + 1), (levels | columns).items())], needed, unit="row")
    if counts and INDEX not in columns:
        return replace(table, columns={**table.columns, INDEX: range(len(frame))})
    return replace(table, index=next(iter(levels)) if len(levels) == 1 and not counts else None)


def _cells(column: Any) -> Cells:
    cells = column.astype(object).where(column.notna(), None).tolist()
    return list(map(_plain, cells)) if column.dtype == object else cells


def _plain(cell: Any) -> Any:
    """Arrays and tuples as lists."""
    if hasattr(cell, "tolist"):
        cell = cell.tolist()
    return list(map(_plain, cell)) if isinstance(cell, list | tuple) else cell


@contextmanager
def _reporting(source: object, problem: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except TacbenchError:
        raise
    except Exception as error:  # pandas passes on whatever its engines raise
        cause = str(error).partition("\n")[0]
        raise bad_input(source, None, f"{problem} ({cause}); {remedy}") from None
