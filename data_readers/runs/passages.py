"""Search and novelty runs: XML that lists the entailing sentences."""

from data_readers.files.sources import Text
from data_readers.files.table import Table
from data_readers.files.xml import parse_xml
from data_readers.formats.faults import Faults
from data_readers.formats.search import XmlFile, bare_topic_id, read_entailing
from data_readers.runs.findings import RunFindings
from data_readers.runs.items import Items
from tacbench.errors import bad_input
from tacbench.model import Answers, Label, Task


def passage_run(opened: Table | Text, name: str, items: Items, task: Task) -> RunFindings:
    if isinstance(opened, Table):
        raise opened.fault(None, f"is a table, but a {task} run is XML that lists the entailing sentences")
    file, faults = XmlFile(opened.file, parse_xml(opened.text, opened.file)), Faults()
    whole = task is Task.NOVELTY  # there, an omitted hypothesis would pass for the answer "novel"
    returned = read_entailing(file, items.topics, faults, every_topic=whole, every_hypothesis=whole)
    for stray in (id for id in returned if id not in items.candidates):
        problem = f"sentence {stray.passage} of {stray.document} is no candidate of its hypothesis"
        faults.add(bad_input(file.path, returned[stray], f"{problem}; remove it"))
    answers = Answers(dict.fromkeys(returned, Label.ENTAILMENT))
    findings = RunFindings(name, file.path, predictions=answers, read=["matched by id"], faults=faults.fatal)
    listed = {
        (bare_topic_id(file.id_of(topic, "t_id")), file.id_of(hypothesis, "h_id"))
        for topic in file.root.iter("topic")
        for hypothesis in topic.iter("h")
    }
    asked = [(topic.id, hypothesis.id) for topic in items.topics for hypothesis in topic.hypotheses]
    omitted = [f"{topic} {id}" for topic, id in asked if (bare_topic_id(topic), id) not in listed]
    findings.omits([] if whole else omitted, len(asked), "hypothesis", "having no sentences")
    return findings
