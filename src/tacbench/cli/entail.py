"""Judge whether one text entails one hypothesis, and show the alignment behind the label."""

import argparse
import json

from tacbench.api.entailing import DEFAULT_SYSTEM, labelled, thresholds_of, unlabelled
from tacbench.cli.options import add_config_dir, verb_parser
from tacbench.config.compose import read_config
from tacbench.config.overrides import is_override
from tacbench.errors import TacbenchError
from tacbench.reporting.explanation.evidence import LINK_COLUMNS
from tacbench.reporting.render.terminal import show
from tacbench.reporting.tables.table import Table
from tacbench.text.thinc_import import spare_torch

USAGE = "%(prog)s TEXT HYPOTHESIS [system=NAME] [system.KEY=VALUE]... [--json]"
EXAMPLES = """examples:
  tacbench entail "Acme bought Globex for $2 billion." "Acme purchased Globex."
  tacbench entail "Nobody was hurt." "People were hurt." system=pkutm_rte --json
  tacbench entail "A dog ran." "A dog moved." system=weighted_overlap system.threshold=0.6
"""


def main(arguments: list[str]) -> None:
    spare_torch()
    options = _parser().parse_intermixed_args(arguments)
    settings = [word for word in options.words if word.lstrip("+").startswith("system") and is_override(word)]
    texts = [word for word in options.words if word not in settings]
    if len(texts) != 2 or not all(any(map(str.isalnum, text)) for text in texts):
        raise TacbenchError(
            'give a text and a hypothesis, each in quotes: tacbench entail "TEXT" "HYPOTHESIS"'
        )
    default = [] if any(word.startswith("system=") for word in settings) else [f"system={DEFAULT_SYSTEM}"]
    system = read_config([*default, *settings, *options.config_flags])["system"]
    judgement = unlabelled(texts[0], texts[1], system)
    label, threshold = labelled(judgement, system).label, next(reversed(thresholds_of(system)), None)
    evidence = [link._asdict() for link in judgement.evidence]
    if options.json:
        answer = {"label": label, "score": judgement.score, "threshold": threshold, "evidence": evidence}
        print(json.dumps(answer, ensure_ascii=False))
    else:
        grounds = (
            "it gives the label itself, whatever the score"
            if judgement.label
            else f"the threshold is {threshold:.3f}"
        )
        note = f"{system.name} scores {judgement.score:.3f}; {grounds}."
        show(Table("entail", str(label), LINK_COLUMNS if evidence else (), evidence, [note]))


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
