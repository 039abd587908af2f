"""Check runs before they are submitted, or say which corpora and resources are present and whole.

tacbench check run.txt corpus=rte_pairs corpus.test=test.csv    every problem of a run; no gold is needed
tacbench check submitted/ corpus=tac2010                        of each run in a folder
tacbench check corpus=rte6 corpus.path=DIR                      read one corpus through
tacbench check                                                  list what this machine has

The exit status is 1 if there is a problem.
"""

from collections.abc import Iterable, Sequence

from tacbench.api.checking import checked_runs
from tacbench.cli.arguments import read_run_arguments
from tacbench.cli.options import verb_parser
from tacbench.config.compose import read_config
from tacbench.config.overrides import config_folders, is_setting
from tacbench.config.presence import corpus_holding, licensed_corpora, software
from tacbench.config.verbs import check_applied
from tacbench.errors import TacbenchError
from tacbench.reporting.render.terminal import show
from tacbench.reporting.tables.table import Column, Table
from tacbench.support.downloads import Holding, catalogue, inventory
from tacbench.support.locations import data_dirs
from tacbench.support.wording import counted

COLUMNS = (Column("name", "Name"), Column("state", "State"), Column("detail", "Detail"))


def main(arguments: list[str]) -> None:
    parser = verb_parser("check", __doc__)
    parser.usage = "%(prog)s [RUN... | NAME] [KEY=VALUE]..."
    words = config_folders(parser.parse_known_args(arguments)[1])[1]
    plain = [word for word in words if not is_setting(word)]
    names_corpus = any(word.startswith(("corpus=", "experiment=")) for word in words)
    if not words:
        _check_all()
    elif not plain:
        _check_one(arguments)
    elif len(plain) == 1 and not names_corpus and plain[0].replace("-", "_").isidentifier():
        _check_one([f"corpus={word}" if word == plain[0] else word for word in arguments])
    else:
        _check_runs(arguments)


def _check_runs(arguments: list[str]) -> None:
    runs = checked_runs(read_run_arguments("check", __doc__, arguments))
    lines = []
    for run in runs:
        if run.faults:
            lines.append("\n- ".join([f"{run.name} has {counted(len(run.faults), 'problem')}:", *run.faults]))
        else:
            print(f"{run.name} has no problems.", run.note)
    if lines:
        total = [f"there are problems in {len(lines)} of {len(runs)} runs"] if len(runs) > 1 else []
        raise TacbenchError("\n".join([*total, *lines]))


def _check_one(words: Sequence[str]) -> None:
    check_applied("check without a run", words)
    if not (corpus := read_config(words).get("corpus")):
        raise TacbenchError("name the corpus to check, as in corpus=rte6")
    holding = corpus_holding(corpus)
    if holding.state != "whole":
        raise TacbenchError(holding.detail)
    sizes, *counts = holding.detail.split("\n")
    show(_table(holding.about or holding.name, [holding._replace(detail=sizes)], *counts))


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
