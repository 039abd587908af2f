"""Makes the reference reports, or with --check runs them again and lists every figure that differs.

They need the open corpora, and those with NLI models or BART need the extra [nli].
"""

import argparse
import csv
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

REFERENCE = Path(__file__).parent / "reference"
REPORTS = {
    "demo": "run experiment=ablations",
    "ablations": "run experiment=ablations corpus=rte3,propsegment,multiling2011",
    "pkutm_rte_rte3": "run system=pkutm_rte corpus=rte3 ablate=true",
    "pkutm_rte_contractnli": "run system=pkutm_rte corpus=contractnli ablate=true",
    "pkutm_rte_realsumm": "run system=pkutm_rte corpus=realsumm",
    "uaic_rte3": "run system=uaic corpus=rte3 ablate=true",
    "uaic_rte3_3way": "run system=uaic corpus=rte3_3way ablate=true",
    "pkutm_summ_multiling2011": "run -m system=pkutm_summ corpus=multiling2011 "
    "system.similarity=cosine,asymmetric",
    "updates": "run corpus=multiling2011_update systems=[pkutm_summ,ictgrasper,coverage]",
    "reproduce": "reproduce all",
    "correlate_realsumm": "correlate corpus=realsumm",
    "correlate_multiling2011": "correlate corpus=multiling2011 also=[head_modifier] --exclude ID10",
    "correlate_summeval": "correlate corpus=summeval splits=[test] "
    "also=[faithfulness,head_modifier,redundancy] measures=[rouge_1_f1,rouge_2_f1,rouge_l_f1,"
    "head_modifier_f1,faithfulness_words,faithfulness,distinct_bigrams,words,novel_2grams]",
    "leaderboard_nli": "run experiment=leaderboard_nli",
    "leaderboard_bart": "run experiment=leaderboard_bart",
    # A store of their own, so that every row is timed now, with the parses cached by the runs above.
    "leaderboard_entailment": "run experiment=leaderboard_entailment runs_dir=timed",
    "leaderboard_summarization": "run experiment=leaderboard_summarization runs_dir=timed",
    "leaderboard_languages": "run experiment=leaderboard_languages runs_dir=timed",
}
COMPARED = (
    "scores.csv",
    "claims.csv",
    "correlations.csv",
    "report.md",
    "correlations_table.md",
    "dimensions.md",
)
ALWAYS_DIFFER = ("CPU s", "run")  # a run's folder is named by a checksum of the code
FIGURE = re.compile(r"[-+<]?[\d.,]+(e-?\d+)?( \[.*\])?|n/a|inf|")
# Columns of text that are results, and so do not name their row
FINDINGS = (
    "verdict",
    "source",
    "reason",
    "chosen",
    "threshold",
    "note",
    "findings",
    "printed_size",
    "printed size",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="REPORT", help=f"by default all: {', '.join(REPORTS)}")
    parser.add_argument("--check", action="store_true", help="change nothing, and exit 1 if a figure differs")
    options = parser.parse_args()
    if strangers := set(options.names) - set(REPORTS):
        parser.error(f"there is no report {min(strangers)}; choose from {', '.join(REPORTS)}")
    differing = 0
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.names or REPORTS:
            made = make(name, Path(scratch))
            found = [*differences(REFERENCE / name, made)] if options.check else []
            print(
                *found,
                f"{name}: {f'{len(found)} differences' if options.check else 'made'}",
                sep="\n",
                flush=True,
            )
            differing += len(found)
            if not options.check:
                shutil.rmtree(REFERENCE / name, ignore_errors=True)
                shutil.move(made, REFERENCE / name)
    sys.exit(bool(differing))


def make(name: str, scratch: Path) -> Path:
    data = (
        {"TACBENCH_DATA": str(Path(own).expanduser().resolve())}
        if (own := os.getenv("TACBENCH_DATA"))
        else {}
    )
    command = [sys.executable, "-m", "tacbench", *shlex.split(REPORTS[name]), f"out={name}"]
    if subprocess.run(command, cwd=scratch, env=os.environ | data, stdout=subprocess.DEVNULL).returncode:
        sys.exit(f"{name} failed: tacbench {REPORTS[name]}")
    return scratch / name


def differences(old: Path, new: Path) -> Iterator[str]:
    for file in COMPARED:
        before, after = dict(cells(old / file)), dict(cells(new / file))
        for place in before | after:
            if not is_same(was := before.get(place, "absent"), now := after.get(place, "absent")):
                yield f"{old.name}/{file}: {place}: {was} -> {now}"


def is_same(was: str, now: str) -> bool:
    """The last digits of a sum depend on the processor."""
    try:
        return was == now or abs(float(was) - float(now)) < 1e-9
    except ValueError:
        return False


def cells(path: Path) -> Iterator[tuple[str, str]]:
    """Each result in a CSV or Markdown file, under a name that does not depend on the order of the rows."""
    seen: Counter[str] = Counter()
    for title, (header, *rows) in tables(path) if path.exists() else ():
        named = [
            place
            for place, column in enumerate(header)
            if column.lower() not in (*FINDINGS, "run")
            and not all(FIGURE.fullmatch(row[place]) for row in rows)
        ]
        for row in rows:
            name = ", ".join(filter(None, [title, *(row[place] for place in named)]))
            seen[name] += 1
            for place, (column, cell) in enumerate(zip(header, row, strict=True)):
                if cell and place not in named and column not in ALWAYS_DIFFER:
                    yield f"{name}{f' ({seen[name]})' * (seen[name] > 1)}, {column}", cell


def tables(path: Path) -> Iterable[tuple[str, list[list[str]]]]:
    text = path.read_text(encoding="utf-8-sig")
    if path.suffix == ".csv":
        return [("", list(csv.reader(text.splitlines())))]
    found = []
    for title, body in re.findall(r"^#+ (.*)\n+((?:\|.*\n)+)", text, re.MULTILINE):
        header, _, *rows = (
            [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in body.splitlines()
        )
        found.append((title, [header, *rows]))
    return found


if __name__ == "__main__":
    main()
