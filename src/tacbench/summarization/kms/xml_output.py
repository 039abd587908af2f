"""Summaries as KMS saves them: the request as attributes, and each sentence's source, number and score."""

import re
from collections.abc import Iterable, Mapping

from lxml import etree

from tacbench.model import Summary

_ILLEGAL = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")  # in XML 1.0, even escaped


def summaries_xml(summaries: Iterable[tuple[Mapping[str, object], Summary]]) -> etree._Element:
    root = etree.Element("summaries")
    for request, summary in summaries:
        element = child(root, "summary", **request)
        for extract in summary.sentences:
            number, score = extract.number or "", f"{extract.score:.6g}"
            sentence = child(element, "sentence", source=extract.document, number=number, score=score)
            sentence.text = legal(extract.text)
    return root


def child(parent: etree._Element, name: str, /, **attributes: object) -> etree._Element:
    """Empty attributes are left out."""
    given = {key: legal(str(value)) for key, value in attributes.items() if value != ""}
    return etree.SubElement(parent, name, given)


def legal(text: str) -> str:
    return _ILLEGAL.sub("\N{REPLACEMENT CHARACTER}", text)
