"""Tables that are in memory, or that pandas reads: DataFrames, Datasets, Parquet and Excel."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from data_readers.files.archives import check_swelling
from data_readers.files.delimited import TITLE_LINES, Header, best_header, rows_table
from data_readers.files.records import records_table
from data_readers.files.table import INDEX, Cells, Known, Table, as_texts, collect, column_names, fields_of
from tacbench.errors import TacbenchError, bad_input
from tacbench.support.files import AS_OF_0_2_0

BYTES_A_CELL = 32  # about, once it is a Python object


def object_table(data: Any, bare: str, knows: Known) -> Table:
    """`bare` names the one column of a Series, a dict by id or a list. Without it, a dict holds columns."""
    import pandas as pd

    source = f"the {type(data).__name__}"
    if hasattr(data, "features") and hasattr(data, "with_format"):  # Hugging Face's, which we never import
        table = records_table(enumerate(data.with_format(None), 1), source, knows, "row")
        names = {name: kind.names for name, kind in (data.features or {}).items() if hasattr(kind, "names")}
        return replace(table, class_names=names)
    if isinstance(data, pd.Series):
        data = data.to_frame(bare or data.name)
    if isinstance(data, pd.DataFrame):
        return _frame_table(data, source, knows)
    if isinstance(data, Mapping):
        columns = {"id": list(data), bare: list(data.values())} if bare and bare not in data else data
        with _reporting(source, "does not hold columns of one length", "pass a DataFrame"):
            frame = pd.DataFrame(
                {name: pd.Series(list(cells), dtype=object) for name, cells in columns.items()}
            )
        return _frame_table(frame, source, knows, indexed=False)
    if not isinstance(data, Iterable) or isinstance(data, bytes | set | frozenset | io.IOBase):
        raise TacbenchError(f"{source} cannot be read as a table; pass a path, a DataFrame or a Dataset")
    rows = [row if isinstance(row, Mapping) else {bare or "value": row} for row in data]
    frame = pd.DataFrame(dict(fields_of(rows, knows)), range(len(rows)), dtype=object)
    return _frame_table(frame, source, knows, indexed=False)


def parquet_table(data: bytes, file: Path, knows: Known) -> Table:
    """Hugging Face keeps a data set's class names in the file."""
    from pyarrow import parquet

    with _reporting(file, "is cut off or is not Parquet", "get a whole copy"):
        layout = parquet.read_metadata(io.BytesIO(data))
        groups = map(layout.row_group, range(layout.num_row_groups))
        chunks = [group.column(number) for group in groups for number in range(group.num_columns)]
        size = sum(chunk.total_uncompressed_size + BYTES_A_CELL * chunk.num_values for chunk in chunks)
        check_swelling(data, file, size)
        # A text that many rows repeat is held once.
        texts = [column.path for column in layout.schema if column.path == column.name]
        frame = parquet.ParquetFile(io.BytesIO(data), read_dictionary=texts).read().to_pandas()
        about = json.loads((layout.metadata or {}).get(b"huggingface", "{}"))
    features = about.get("info", {}).get("features", {})
    names = {name: kind["names"] for name, kind in features.items() if "names" in kind}
    return replace(_frame_table(frame, file, knows), class_names=names)


def excel_table(data: bytes, file: Path, knows: Known) -> Table:
    """The one visible sheet that has known columns."""
    import pandas as pd

    with _reporting(file, "cannot be read as a workbook", "save it as .xlsx or as CSV"):
        if is_xlsx := data.startswith(b"PK"):
            check_swelling(data, file, sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()))
        book, is_old = pd.ExcelFile(io.BytesIO(data)), AS_OF_0_2_0.get()
        shown: Any = None  # all
        if is_xlsx and not is_old:
            shown = [sheet.title for sheet in book.book.worksheets if sheet.sheet_state == "visible"]
        frames = pd.read_excel(book, shown, header=None, dtype=object, na_filter=False)
    texts = as_texts if is_old else _excel_texts
    sheets = {name: list(map(texts, frame.to_numpy().tolist())) for name, frame in frames.items()}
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
    for row, column in zip(*frames[name].isna().to_numpy().nonzero(), strict=True):  # as pandas gives errors
        if not is_old and row >= header.line and knows(header.cells[column]):
            problem = f"'{header.cells[column]}' holds an error, such as #NAME?; type the value as text"
            raise bad_input(file, f"row {row + 1}", problem)
    return rows_table(enumerate(sheets[name][header.line :], header.line + 1), file, header, knows, "row")


def _excel_texts(cells: Cells) -> list[str]:
    """A workbook spells a carriage return _x000D_. An error, which is NaN, is no text."""
    return [re.sub("_x000D_\n?", "\n", str(cell)) if cell == cell else "" for cell in cells]


def _frame_table(frame: Any, source: object, knows: Known, indexed: bool = True) -> Table:
    columns = dict(
        zip(column_names(frame.columns), (_cells(cells) for _, cells in frame.items()), strict=True)
    )
    levels = {
        INDEX if name is None else str(name): _cells(frame.index.get_level_values(level).to_series())
        for level, name in enumerate(frame.index.names if indexed else ())
    }
    counts = levels.get(INDEX) == list(range(len(frame)))
    table = collect(source, [(range(1, len(frame) + 1), (levels | columns).items())], knows, unit="row")
    if counts and INDEX not in columns:
        return replace(table, columns={**table.columns, INDEX: range(len(frame))})
    return replace(table, index=next(iter(levels)) if len(levels) == 1 and not counts else None)


def _cells(column: Any) -> Cells:
    cells = column.astype(object).where(column.notna(), None).tolist()
    is_plain = {str, int, float, bool, type(None)}.issuperset(map(type, cells))
    return cells if is_plain else list(map(_plain, cells))


def _plain(cell: Any) -> Any:
    """Arrays and tuples as lists, and bytes as text. Other bytes, such as a picture's, are no value."""
    if isinstance(cell, bytes) and not AS_OF_0_2_0.get():
        with suppress(UnicodeDecodeError):
            return cell.decode()
        return None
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
