"""Small topics for the summarizers' tests."""

import datetime

from tacbench.model import Document, Limit, Topic

FLOOD = (
    "The Arden river flooded the town of Millbrook on Monday after a week of heavy rain. "
    "Rescue crews moved four hundred residents to the high school. The main bridge was closed to traffic.",
    "Heavy rain pushed the Arden river over its banks and flooded Millbrook. "
    "Mayor Helen Ortiz asked the state for emergency funds. Farmers lost most of their wheat crop.",
    "Rescue crews searched the flooded streets of Millbrook by boat through the night. "
    "Engineers found cracks in two piers of the main bridge. A bakery handed out free bread and soup.",
)
INQUIRY = (
    "An inquiry blamed the Millbrook flood on a neglected dam upstream. "
    "The dam's owner, Northgate Power, faces a fine of two million dollars.",
    "Northgate Power apologised to Millbrook and promised to rebuild the dam by next spring.",
)


def topic(*texts: str, limit: Limit = Limit(40), **fields) -> Topic:
    """A document for each text, a day apart."""
    days = (datetime.date(2010, 1, 1) + datetime.timedelta(n) for n in range(len(texts)))
    documents = (
        Document(f"d{n}", (text,), date=day) for n, (text, day) in enumerate(zip(texts, days, strict=True))
    )
    return Topic("t", tuple(documents), limit=limit, **fields)


def lines(system, of: Topic) -> list[str]:
    return [sentence.text for sentence in system.summarize(of).sentences]
