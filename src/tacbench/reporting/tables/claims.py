"""The verdicts on the papers' claims: in brief, with their evidence, for a paper, and as forest plots."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.frames import Frame
from tacbench.evaluation.options import TableChoices
from tacbench.published.findings import PaperFindings
from tacbench.published.verdicts import Finding, Verdict
from tacbench.reporting.render.plots import Intervals, Mark
from tacbench.reporting.tables.table import DAGGER, Cell, Column, Marked, Style, Table, Verbatim, filled_table

CLAIM_COLUMNS = (
    *("paper", "claim", "corpus", "effect", "low", "high", "verdict", "source", "reason"),
    *("unit", "margin", "printed_effect", "printed", "where"),
    *("printed_size", "p", "p_corrected", "detectable", "p_disagreement"),
)
TITLES = {"printed_effect": "Printed", "printed": "In the paper", "p_corrected": "Holm p", "reason": "Note"}
STYLES: dict[str, Style] = {
    "effect": "points",
    "printed_effect": "points",
    "detectable": "points",
    "p_corrected": "p",
}
BRIEF = ("claim", "verdict", "effect", "printed_effect", "printed_size")
IN_FULL = ("claim", "corpus", *BRIEF[1:], "p_corrected", "detectable", "range", "printed", "where", "reason")
LARGE = 0.1


def frame(papers: Sequence[PaperFindings]) -> Frame:
    rows = (own for paper in papers for each in paper.findings for own in (each, *each.evidence))
    return Frame.of(CLAIM_COLUMNS, map(_record, rows))


def verdicts_table(paper: PaperFindings) -> Table:
    rows = [*map(_cells, paper.findings)]
    corpora = ", ".join(dict.fromkeys(name for finding in paper.findings for name in finding.corpora))
    title = f"{paper.paper}: verdicts" + f", from {corpora}" * bool(corpora)
    return filled_table(f"{paper.paper}_verdicts", title, _columns(BRIEF), rows)


def legend(papers: Sequence[PaperFindings]) -> str:
    disagree = any(each.corpora_disagree for paper in papers for each in paper.findings)
    starred = any(each.is_reproduction for paper in papers for each in paper.findings)
    return (
        "An effect is the mean over the corpora that suit the claim, in points, with its 95% interval. "
        "Verdicts have Holm's correction within each paper. "
        + f"{DAGGER} The corpora disagree. " * disagree
        + ("Only * is a reproduction" if starred else "None is a reproduction")
        + ", on the paper's own corpus and resource."
    )


def tally(papers: Sequence[PaperFindings]) -> str:
    counts = Counter(each.verdict for paper in papers for each in paper.findings)
    verbs = {Verdict.HOLDS: "hold", Verdict.FAILS: "fail"}
    return f"{counts.total()} claims: {', '.join(f'{counts[v]} {verbs.get(v, v)}' for v in Verdict)}."


def effects_table(paper: PaperFindings) -> Table:
    said_once = dict.fromkeys(("claim", "range", "printed", "where"))
    lines = (line for finding in paper.findings for line in enumerate(_lines(finding)))
    rows = [_cells(each) | (said_once if place else {}) for place, each in lines]
    notes = [
        "The claim is that the effect is above 0, unless Range says otherwise.",
        "* The paper's own corpus, with its own resource. Nothing else is a reproduction.",
        *(f"Not run: {why}" for why in dict.fromkeys(paper.lacking.values())),
        *(f"Failed: {failure}" for failure in dict.fromkeys(paper.failures)),
    ]
    return filled_table(f"{paper.paper}_effects", f"{paper.paper}: effects", _columns(IN_FULL), rows, notes)


def paper_table(papers: Sequence[PaperFindings], choices: TableChoices) -> Table:
    """Its rows are chosen by their claims or their papers."""
    found = [each for paper in papers for each in paper.findings]
    rows = dict.fromkeys(name for each in found for name in (each.claim.paper, each.claim.says))
    columns = ("paper", *IN_FULL)
    for given, known in (
        (choices.rows, rows),
        (choices.columns, columns),
        (choices.names, [*rows, *columns]),
    ):
        if strangers := [name for name in given if name not in known]:
            raise unknown("row or column for the table:", strangers[0], known)
    if choices.against:
        raise TacbenchError("each claim says what it is tested against; drop against")
    as_given = str if choices.escape else Verbatim
    names = {key: as_given(name) for key, name in choices.names.items()}
    chosen = [each for name in choices.rows for each in found if name in (each.claim.says, each.claim.paper)]
    body = [_cells(each, replace(choices, names=names)) for each in chosen or found]
    shown = _columns(choices.columns or ("paper",) * bool(papers[1:]) + BRIEF, TITLES | names)
    caption = [as_given(choices.caption or "Which of the published claims hold."), f" {legend(papers)}"]
    return Table("paper", "", shown, body, (), caption, choices.label, choices.wide)


def forest_plots(paper: PaperFindings) -> dict[str, Intervals]:
    """By the stems of their files. Large effects, and those in other units, would flatten the rest."""
    marks: dict[tuple[str, str], list[Mark]] = {("points", ""): []}
    for finding in paper.findings:
        claim, lines = finding.claim, [(each, each.effect) for each in _lines(finding) if each.effect]
        is_large = any(abs(effect.value) > LARGE for _, effect in lines)
        kind = claim.unit if claim.unit != "points" else "large" * is_large
        marks.setdefault((claim.unit, kind), []).extend(
            Mark(
                f"{claim.says}: " * (place == 0) + each.corpus + "*" * each.is_reproduction,
                effect,
                each.verdict in (Verdict.HOLDS, Verdict.FAILS),
                each.printed_effect,
            )
            for place, (each, effect) in enumerate(lines)
        )
    return {
        f"{paper.paper}_forest_{kind}".rstrip("_"): Intervals(
            f"{paper.paper}: effects{f' ({kind})' * bool(kind)}",
            f"In {unit}; grey is inconclusive",
            "points" if unit == "points" else "change",
            own,
        )
        for (unit, kind), own in marks.items()
        if own
    }


def _lines(finding: Finding) -> Sequence[Finding]:
    """The mean of one corpus would only repeat it."""
    return finding.evidence if len(finding.evidence) == 1 else [finding, *finding.evidence]


def _record(found: Finding) -> dict[str, Any]:
    """Points are fractions of 1, as in `scores.csv`."""
    claim = found.claim
    notes = {
        found.obstacle: bool(found.obstacle),
        "The switch changed no answer.": found.is_idle,
        "The corpora disagree beyond chance.": found.corpora_disagree,
        "The data are too few to find the printed effect.": found.has_too_few_data,
    }
    ours = f"the paper's corpus with {' and '.join(claim.substituted)}" if found.is_own else "other data"
    source = "the paper's corpus" if found.is_reproduction else f"{ours}, not a reproduction"
    record = {
        **{key: getattr(found, key) for key in ("corpus", "printed_effect", *CLAIM_COLUMNS[-5:])},
        **dict(zip(("effect", "low", "high"), found.effect or (), strict=False)),
        **{key: getattr(claim, key) for key in ("paper", "unit", "printed", "where")},
        **{"claim": claim.says, "verdict": str(found.verdict), "source": found.effect and source},
        "margin": claim.margin / claim.scale or None,
        "reason": " ".join(note for note, is_true in notes.items() if is_true),
    }
    return {key: value for key, value in record.items() if value not in ("", None) and value == value}


def _cells(found: Finding, choices: TableChoices | None = None) -> dict[str, Cell]:
    claim, choices, cells = found.claim, choices or TableChoices(), _record(found)
    cells |= {"effect": found.effect} if found.effect and choices.intervals else {}
    style: Style = "points" if claim.unit == "points" else "change"
    digits = 2 if choices.digits is None else choices.digits
    for key in cells.keys() & {"effect", "printed_effect", "detectable"}:
        cells[key] = Marked(cells[key], style=style, digits=digits)
    if (found.verdict, found.printed_size) == (Verdict.INCONCLUSIVE, "consistent") and found.has_too_few_data:
        cells["printed_size"] = "too few data"
    return cells | {
        "paper": choices.names.get(claim.paper, claim.paper),
        "claim": choices.names.get(claim.says, claim.says + f" ({claim.unit})" * (claim.unit != "points")),
        "verdict": found.verdict + "*" * found.is_reproduction + DAGGER * found.corpora_disagree,
        "range": {"same": f"within {claim.margin:g} of 0", "near": f"above -{claim.margin:g}"}.get(
            claim.expect
        ),
    }


def _columns(keys: Sequence[str], titles: Mapping[str, str] = TITLES) -> list[Column]:
    return [Column(k, titles.get(k, k.replace("_", " ").capitalize()), STYLES.get(k, "text")) for k in keys]
