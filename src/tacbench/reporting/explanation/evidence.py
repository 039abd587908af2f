"""One judgement's evidence as a table."""

from tacbench.model import Judgement
from tacbench.reporting.tables.table import Column, Table

LINK_COLUMNS = (
    Column("hypothesis", "In the hypothesis"),
    Column("text", "In the text"),
    Column("rule", "Rule"),
    Column("resource", "Resource"),
    Column("value", "Value", "decimal"),
)


def evidence_table(title: str, judgement: Judgement) -> Table:
    """Which node matched which, by what rule and resource."""
    rows = [link._asdict() | {"text": link.text or "(nothing)"} for link in judgement.evidence]
    columns = [column for column in LINK_COLUMNS if any(row[column.key] != "" for row in rows)]
    notes = [f"The system gives the label {judgement.label}, whatever the score."] if judgement.label else []
    return Table("evidence", title, columns, rows, notes)
