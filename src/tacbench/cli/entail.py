"""Judge whether one text entails one hypothesis, and show the alignment behind the label."""

import argparse
import json
from bisect import bisect
from pathlib import Path
from typing import Any

from tacbench.cli.options import add_config_dir, verb_parser
from tacbench.config.compose import read_nodes
from tacbench.config.experiments import given_thresholds, kind
from tacbench.config.overrides import is_override
from tacbench.errors import TacbenchError
from tacbench.evaluation.variants import Node
from tacbench.model import Judgement, Label, Topic
from tacbench.reporting.explanation.pairs import LINK_COLUMNS
from tacbench.reporting.render.terminal import show
from tacbench.reporting.tables.table import Table
from tacbench.running.recipe import build
from tacbench.text.lists import table
from tacbench.tuning.thresholds import LADDER

DEFAULT_SYSTEM = "uaic"
THRESHOLDS: dict[str, float] = table(Path(__file__).with_suffix(".toml"))
USAGE = "%(prog)s TEXT HYPOTHESIS [system=NAME] [system.KEY=VALUE]... [--json]"
EXAMPLES = """examples:
  tacbench entail "Acme bought Globex for $2 billion." "Acme purchased Globex."
  tacbench entail "Nobody was hurt." "People were hurt." system=pkutm_rte --json
  tacbench entail "A dog ran." "A dog moved." system=pkutm_rte system.verbocean=false  # needs no download
"""


def main(arguments: list[str]) -> None:
    options = _parser().parse_intermixed_args(arguments)
    settings = [word for word in options.words if word.lstrip("+").startswith("system") and is_override(word)]
    texts = [word for word in options.words if word not in settings]
    if len(texts) != 2 or not all(any(map(str.isalnum, text)) for text in texts):
        raise TacbenchError(
            'give a text and a hypothesis, each in quotes: tacbench entail "TEXT" "HYPOTHESIS"'
        )
    node = _system(settings, options.config_flags)
    *lower, threshold = _thresholds(node)
    (judgement,) = build(node).judge(list(Topic.of_pair("1", *texts).pairs()))
    labels = LADDER if lower else (Label.NO_ENTAILMENT, Label.ENTAILMENT)
    label = judgement.label or labels[bisect([*lower, threshold], judgement.score)]
    evidence = [link._asdict() for link in judgement.evidence]
    if options.json:
        answer = {"label": label, "score": judgement.score, "threshold": threshold, "evidence": evidence}
        print(json.dumps(answer, ensure_ascii=False))
    else:
        columns = LINK_COLUMNS if evidence else ()
        show(Table("entail", label, columns, evidence, [_grounds(node, judgement, threshold)]))


def _parser() -> argparse.ArgumentParser:
    parser = verb_parser("entail", __doc__, USAGE, EXAMPLES)
    add = parser.add_argument
    add(
        "words",
        nargs="*",
        metavar="WORD",
        help=f"the two texts, and settings; the system is {DEFAULT_SYSTEM}",
    )
    add("--json", action="store_true", help="print one JSON object")
    add_config_dir(parser)
    return parser


def _system(settings: list[str], flags: list[str]) -> Node:
    default = [] if any(word.startswith("system=") for word in settings) else [f"system={DEFAULT_SYSTEM}"]
    node: Any = read_nodes([*default, *settings, *flags])["system"]
    if kind(node) != "entailment":
        raise TacbenchError(f"{node['name']} is no entailment system; `tacbench list` shows those that are")
    return node


def _thresholds(node: Node) -> list[float]:
    """The system's own, such as `tacbench tune` writes, else the one tuned on the RTE dev sets."""
    if given := given_thresholds(node):
        return given
    if node["name"] not in THRESHOLDS:
        raise TacbenchError(
            f"{node['name']} has no default threshold; give system.threshold=, "
            f"or choose from {', '.join(THRESHOLDS)}"
        )
    return [THRESHOLDS[node["name"]]]


def _grounds(node: Node, judgement: Judgement, threshold: float) -> str:
    scored = f"{node['name']} scores {judgement.score:.3f}; the threshold is {threshold:.3f}."
    return f"{scored} A rule decides the label, whatever the score." if judgement.label else scored
