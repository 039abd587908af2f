"""Data that is already in memory."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from data_readers.files.archives import read_input
from data_readers.files.folders import existing


def is_path(source: object) -> bool:
    return isinstance(source, str | PathLike)


def text_and_name(source: Any, encoding: str | None) -> tuple[str, Path]:
    """A file's text, or a table in memory as JSON Lines."""
    if is_path(source):
        return read_input(existing(source), encoding), existing(source)
    import pandas as pd

    if isinstance(source, Mapping | list | pd.Series):
        source = pd.Series(source).to_frame("prediction")
    frame = source if isinstance(source, pd.DataFrame) else source.to_pandas()
    if "id" not in frame and not isinstance(frame.index, pd.RangeIndex):
        frame = frame.rename_axis("id").reset_index()
    return frame.to_json(orient="records", lines=True), Path("data.jsonl")
