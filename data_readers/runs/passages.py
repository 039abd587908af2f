"""Search and novelty runs: XML that lists the entailing sentences."""

from contextlib import suppress

from data_readers.files.sources import Text
from data_readers.files.table import Table
from data_readers.files.xml import Element, parse_xml
from data_readers.formats.labels import MEANINGS, spelling
from data_readers.formats.search import Passages, XmlFile, bare_topic_id, read_entailing
from data_readers.runs.findings import RunFindings
from tacbench.errors import TacbenchError, bad_input
from tacbench.model import Answers, Hypothesis, Label, PairId, Split, Task, Topic


def passage_run(opened: Table | Text, name: str, split: Split, task: Task) -> RunFindings:
    if isinstance(opened, Table):
        raise opened.fault(None, f"is a table, but a {task} run is XML that lists the entailing sentences")
    file, findings = XmlFile(opened.file, parse_xml(opened.text, opened.file)), RunFindings(name, opened.file)
    findings.read.append("matched by id")
    listed = {
        (bare_topic_id(file.id_of(topic, "t_id")), file.id_of(hypothesis, "h_id")): hypothesis
        for topic in file.root.iter("topic")
        for hypothesis in topic.iter("h")
    }
    whole = task is Task.NOVELTY  # there, an omitted hypothesis would pass for the answer "novel"
    with findings.catching():
        returned = read_entailing(file, split.topics, every_topic=whole, every_hypothesis=whole)
        findings.predictions = Answers(dict.fromkeys(returned, Label.ENTAILMENT))
    omitted = []
    for topic in split.topics:
        passages = Passages(topic.documents)
        for hypothesis in topic.hypotheses:
            if (element := listed.get((bare_topic_id(topic.id), hypothesis.id))) is None:
                omitted.append(f"{topic.id} {hypothesis.id}")
            elif hypothesis.candidates is not None:
                for text in element.iter("text"):
                    if stray := _no_candidate(text, file, passages, topic, hypothesis, split):
                        problem = (
                            f"sentence {stray.passage} of {stray.document} is no candidate of its hypothesis"
                        )
                        findings.fault(bad_input(file.path, text.sourceline, f"{problem}; remove it"))
    total = sum(len(topic.hypotheses) for topic in split.topics)
    findings.omits([] if whole else omitted, total, "hypothesis", "having no sentences")
    return findings


def _no_candidate(
    text: Element, file: XmlFile, passages: Passages, topic: Topic, hypothesis: Hypothesis, split: Split
) -> PairId | None:
    """Gold has a few sentences that are no candidates, and a run may name those."""
    with suppress(TacbenchError):  # an unknown sentence is a fault already
        d, p = passages.position(text, file.path)
        id = PairId(topic.id, hypothesis.id, topic.documents[d].id, topic.documents[d].passage_id(p))
        says_yes = MEANINGS.get(spelling(text.get("evaluation", "YES"))) is Label.ENTAILMENT
        is_allowed = (d, p) in (hypothesis.candidates or ()) or (split.gold and id in split.gold.labels)
        if says_yes and not is_allowed:
            return id
    return None
