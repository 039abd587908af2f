"""Summarize your own text files with any summarizer."""

import argparse
import sys
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from lxml import etree

from tacbench.api.summarizing import FOCUSED, GENERAL, summarizer, topic_of
from tacbench.cli.options import add_config_dir, verb_parser
from tacbench.cli.text_files import read_documents
from tacbench.config.compose import read_config
from tacbench.config.overrides import is_setting
from tacbench.errors import TacbenchError
from tacbench.model import Document, Limit, Summary, Topic
from tacbench.reporting.render.terminal import show
from tacbench.reporting.tables.table import Cell, Column, Table
from tacbench.running.recipe import Recipe
from tacbench.summarization.kms.xml_output import summaries_xml
from tacbench.summarization.readable.system import Readable

UNITS = ("words", "bytes", "sentences")
DEFAULT_LIMITS = {"extract": Limit(100), "headline": Limit(75, "bytes"), "keywords": Limit(10)}
COLUMNS = (
    Column("source", "Source"),
    Column("number", "Number", "count"),
    Column("score", "Score", "decimal"),
    Column("text", "Sentence"),
)
USAGE = "%(prog)s FILE... [system=NAME] [system.KEY=VALUE]... [OPTIONS]"
EXAMPLES = """examples:
  tacbench summarize articles/ --words 150
  tacbench summarize today/ --history yesterday/ --query "Who was arrested?"
  tacbench summarize *.txt system=nii system.date_order=true --format table
  tacbench summarize articles/ --each --headline
  tacbench summarize articles/ --xpath "//entity[@type='person']" --format tagged
"""


def main(arguments: list[str]) -> None:
    options = _parser().parse_intermixed_args(arguments)
    recipe, encoding = _system(options)
    system = _summarizer(recipe, options)
    limit = DEFAULT_LIMITS.get(recipe.setting("form"), DEFAULT_LIMITS["extract"])
    topics = list(_topics(options, limit, encoding))
    if options.format == "tagged":
        from tacbench.summarization.kms.tagged_xml import tagged_xml

        return _print_xml(tagged_xml(system.tagged(topics[0])))
    summaries = [(topic, system.summarize(topic)) for topic in topics]
    _warn_of_surprises(recipe.name, system, summaries)
    if options.format == "xml":
        return _print_xml(summaries_xml((_request(recipe, topic), summary) for topic, summary in summaries))
    for topic, summary in summaries:
        if options.format == "table":
            show(_table(topic, summary))
        elif options.each:
            print(f"==> {topic.id} <==\n{summary.text}\n")
        elif summary.sentences:
            print(summary.text)
    return None


def _parser() -> argparse.ArgumentParser:
    parser = verb_parser("summarize", __doc__, USAGE, EXAMPLES)
    add = parser.add_argument
    add("given", nargs="*", metavar="FILE", help="text files, folders or archives; - is standard input")
    add("--system", metavar="NAME", help=f"or system=NAME (default: {GENERAL}; with a query, {FOCUSED})")
    add("--query", "-q", default="", metavar="TEXT", help="a question or topic to focus on")
    add(
        "--history",
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="what the reader already knows",
    )
    limits = parser.add_mutually_exclusive_group()
    for unit in UNITS:
        limits.add_argument(f"--{unit}", type=int, metavar="N", help=f"at most N {unit}")
    add("--language", default="english", metavar="NAME", help="such as french or fr (default: english)")
    add("--each", action="store_true", help="a summary for each file")
    add(
        "--format",
        choices=("text", "table", "xml", "tagged"),
        default="text",
        help="table and xml show sources and scores; tagged gives kms's XML of the documents themselves",
    )
    add_config_dir(parser)
    of_kms = parser.add_argument_group("with kms, which these choose")
    forms = of_kms.add_mutually_exclusive_group()
    forms.add_argument("--headline", dest="form", action="store_const", const="headline", help="of 75 bytes")
    forms.add_argument("--keywords", dest="form", action="store_const", const="keywords", help="ten of them")
    of_kms.add_argument("--xpath", metavar="PATH", help="keep to the sentences that it selects")
    return parser


def _system(options: argparse.Namespace) -> tuple[Recipe, str | None]:
    """The system, and the encoding of the files."""
    settings = [word for word in (*options.given, *options.history) if is_setting(word)]
    for word in settings:
        if not word.lstrip("+").startswith(("system=", "system.", "encoding=")):
            raise TacbenchError(f"'{word}' is neither a file nor a setting of the system; see --help")
    of_kms = {key: value for key in ("form", "xpath") if (value := getattr(options, key)) is not None}
    needs_kms = bool(of_kms) or options.format == "tagged"
    name = options.system or ("kms" if needs_kms else FOCUSED if options.query else GENERAL)
    config = read_config([f"system={name}", *settings, *options.config_flags])
    if needs_kms and "xpath" not in config["system"].settings:
        raise TacbenchError(
            f"--headline, --keywords, --xpath and --format tagged need kms, not {config['system'].name}"
        )
    return config["system"].replace(of_kms), config["encoding"]


def _summarizer(recipe: Recipe, options: argparse.Namespace) -> Any:
    """A system that is named, and what only kms offers, run as they are."""
    is_named = options.system or any(
        word.startswith("system=") for word in (*options.given, *options.history)
    )
    if is_named or options.xpath or options.form == "keywords" or options.format == "tagged":
        return summarizer(recipe)
    if options.form == "headline":
        return Readable(summarizer(recipe.replace({"form": "extract"})), as_headline=True)
    return Readable(summarizer(recipe))


def _topics(options: argparse.Namespace, limit: Limit, encoding: str | None) -> Iterator[Topic]:
    for unit in UNITS:
        if (size := getattr(options, unit)) is not None:
            if size < 1:
                raise TacbenchError(f"--{unit} cannot be {size}; give 1 or more")
            limit = Limit(size, unit)
    documents, history = (_documents(words, encoding) for words in (options.given, options.history))
    if not documents:
        raise TacbenchError("name the files to summarize, before any --history; see --help")
    topic = topic_of(documents, history, options.query, limit, options.language)
    if options.each and options.format != "tagged":
        yield from (replace(topic, id=each.id, documents=(each,)) for each in documents)
    else:
        yield topic


def _documents(words: Sequence[str], encoding: str | None) -> tuple[Document, ...]:
    return read_documents([word for word in words if not is_setting(word)], encoding)


def _warn_of_surprises(name: str, system: Any, summaries: Sequence[tuple[Topic, Summary]]) -> None:
    """Not every system reads a query or a history, and only trying tells of a user's own."""
    if not any(summary.sentences for _, summary in summaries):
        return warnings.warn(f"{name} chose no sentence", stacklevel=1)
    for option, without in (("query", {"query": ""}), ("history", {"previous": None})):
        if getattr(summaries[0][0], option) and all(
            system.summarize(replace(topic, **without)) == summary for topic, summary in summaries
        ):
            warnings.warn(f"--{option} made no difference to {name}", stacklevel=1)
    return None


def _request(recipe: Recipe, topic: Topic) -> dict[str, object]:
    of_kms = {key: recipe.setting(key) or "" for key in ("form", "cutoff", "xpath")}
    limit = {"length": topic.limit.size, "unit": topic.limit.unit}
    return {"id": topic.id, "system": recipe.name, "query": topic.query, **limit, **of_kms}


def _table(topic: Topic, summary: Summary) -> Table:
    rows: list[dict[str, Cell]] = [
        {"source": each.document, "number": each.number or None, "score": each.score, "text": each.text}
        for each in summary.sentences
    ]
    return Table("summary", topic.id, COLUMNS, rows)


def _print_xml(root: etree._Element) -> None:
    sys.stdout.buffer.write(etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True))
