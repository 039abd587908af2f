"""Says which corpora and resources are present and whole. It downloads nothing."""

import argparse
from collections.abc import Iterable, Sequence

from tacbench.config.compose import read_config
from tacbench.config.presence import corpus_holding, licensed_corpora, software
from tacbench.errors import TacbenchError
from tacbench.reporting.render.terminal import show
from tacbench.reporting.tables.table import Column, Table
from tacbench.support.downloads import Holding, catalogue, inventory
from tacbench.support.locations import data_dirs

COLUMNS = (Column("name", "Name"), Column("state", "State"), Column("detail", "Detail"))
EPILOG = "To read one corpus through, name it as for `run`: tacbench check corpus=rte6 corpus.path=DIR"


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser("tacbench check", "%(prog)s [NAME | KEY=VALUE]...", __doc__, EPILOG)
    words = parser.parse_known_args(arguments)[1]
    if words:
        _check_one(
            words if "=" in words[0] or words[0].startswith("-") else [f"corpus={words[0]}", *words[1:]]
        )
    else:
        _check_all()


def _check_one(words: Sequence[str]) -> None:
    if not (corpus := read_config(words).get("corpus")):
        raise TacbenchError("name the corpus to check, as in corpus=rte6")
    holding = corpus_holding(corpus)
    if holding.state != "whole":
        raise TacbenchError(holding.detail)
    show(_table(holding.about or holding.name, [holding]))


def _check_all() -> None:
    downloads, licensed = inventory(), list(licensed_corpora())
    absent = [own._replace(detail="") if own.state == "missing" else own for own in licensed]
    show(
        _table("Open corpora and word lists", downloads, f"Looked in {' and '.join(map(str, data_dirs()))}.")
    )
    show(
        _table("Licensed corpora", absent, "`tacbench check NAME` says where to get one and where to put it.")
    )
    show(_table("Models and extras", software()))
    # What is only absent, and can be downloaded or done without, is no fault.
    faulty = [own.name for own in (*downloads, *licensed) if own.state in ("differs", "damaged")]
    faulty += [own.name for own in downloads if own.state == "incomplete" and not catalogue()[own.name].files]
    if faulty:
        raise TacbenchError(f"not whole: {', '.join(faulty)}; replace each with a fresh copy")


def _table(title: str, holdings: Iterable[Holding], *notes: str) -> Table:
    rows = [{"name": own.name, "state": own.state, "detail": own.detail or own.about} for own in holdings]
    return Table("check", title, COLUMNS, rows, notes)
