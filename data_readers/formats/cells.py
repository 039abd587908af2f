"""Cells that hold a text or a list of texts."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from data_readers.files.table import Table
from data_readers.formats.checks import HALF_CHARACTER
from data_readers.formats.columns import Field

LITERAL = re.compile(r"""'(?:[^'\\\n]++|\\.)*+'|"(?:[^"\\\n]++|\\.)*+\"""")
LIST_IN_A_CELL = re.compile(rf"\[\s*+(?:(?:{LITERAL.pattern})[\s,]*+)*+\]")


def text_lists(table: Table, column: Field | None) -> list[list[str]]:
    """Each row's texts, without the blank ones."""
    if column is None:
        return [[]] * len(table)
    found = []
    for row, cell in enumerate(map(as_list, column.cells)):
        if any(isinstance(item, list | dict) for item in cell):
            raise table.fault(row, f"'{column.name}' must be a text or a list of texts; flatten it")
        texts = [str(item) for item in cell if item is not None]
        found.append([whole_characters(text) for text in texts if text and not text.isspace()])
    return found


def as_list(cell: Any) -> list[Any]:
    """A table in text holds a list as JSON, Python or NumPy print one."""
    if isinstance(cell, str) and cell.startswith("[") and LIST_IN_A_CELL.fullmatch(cell):
        with suppress(ValueError, SyntaxError):
            return [_unquoted(literal) for literal in LITERAL.findall(cell)]
    return cell if isinstance(cell, list) else [cell]


def whole_characters(text: str) -> str:
    return text if text.isascii() else HALF_CHARACTER.sub("\ufffd", text)


def _unquoted(literal: str) -> str:
    try:
        return json.loads(literal)
    except ValueError:
        return ast.literal_eval(literal)
