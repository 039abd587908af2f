"""Which files to score: the script's XML config, or its list of files."""

import warnings
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from tacbench.errors import bad_input
from tacbench.support.files import read_bytes, read_text


@dataclass
class Eval:
    """Peers are the summaries to score, by system; models are their references."""

    format: str = ""
    peers: dict[str, str] = field(default_factory=dict)
    models: list[str] = field(default_factory=list)


def read_list(path: Path, format: str, system: str) -> dict[str, Eval]:
    """Each line is a peer's path, then its models' paths."""
    evals: dict[str, Eval] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip() and not line.startswith("#"):
            peer, *models = line.split()
            if not models:
                raise bad_input(path, number, "names no model; give a peer's path, then its models' paths")
            evals[str(len(evals) + 1)] = Eval(format, {system: peer}, models)
    if not evals:
        raise bad_input(path, None, "lists no files; give a peer's path and its models' paths on each line")
    return evals


def read_xml(path: Path) -> dict[str, Eval]:
    try:
        root = ElementTree.fromstring(read_bytes(path))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise bad_input(path, None, f"is not XML ({error}); for a list of files, use -z FORMAT") from None
    parts: dict[str, list[ElementTree.Element]] = {}  # a repeated ID adds to the first
    for element in root.iter():
        if _tag(element) == "EVAL":
            parts.setdefault(_id(path, element), []).extend(element.iter())
    evals = {id: _eval(path, id, elements) for id, elements in parts.items()}
    if not any(each.peers for each in evals.values()):
        raise bad_input(path, None, "names no peers; list them as <P> elements in an <EVAL>")
    return evals


def _eval(path: Path, id: str, elements: list[ElementTree.Element]) -> Eval:
    tagged: dict[str, list[ElementTree.Element]] = {}
    for element in elements:
        tagged.setdefault(_tag(element), []).append(element)
    for tag in ("PEER-ROOT", "MODEL-ROOT", "INPUT-FORMAT", "M"):
        if tag not in tagged:
            raise bad_input(path, f"EVAL {id}", f"has no <{tag}>; add one")

    def files(tag: str, root: str) -> dict[str, str]:
        folder = _text(tagged[root][-1])
        return {_id(path, each): f"{folder}/{_text(each)}" for each in tagged.get(tag, ())}

    peers, models = files("P", "PEER-ROOT"), files("M", "MODEL-ROOT")
    for tag, distinct in (("P", peers), ("M", models)):
        if len(distinct) < len(tagged.get(tag, ())):
            warnings.warn(f"{path}, EVAL {id}: a repeated <{tag}> ID stands for its last file", stacklevel=1)
    format = tagged["INPUT-FORMAT"][-1].get("TYPE", "")
    return Eval(format, peers, [models[_id(path, each)] for each in tagged["M"]])


def _id(path: Path, element: ElementTree.Element) -> str:
    if "ID" not in element.attrib:
        raise bad_input(path, None, f'has a <{element.tag}> with no ID; add ID="...", in capitals')
    return element.attrib["ID"]


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2].upper()


def _text(element: ElementTree.Element) -> str:
    return (element.text or "").strip()
