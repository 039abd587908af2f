"""An evaluation harness for textual entailment and summarization. Start with `compare`."""

from typing import TYPE_CHECKING

from tacbench.support.lazy import lazy_names

if TYPE_CHECKING:
    from tacbench.api.comparing import ablations as ablations
    from tacbench.api.comparing import column as column
    from tacbench.api.comparing import compare as compare
    from tacbench.api.comparing import predict as predict
    from tacbench.api.comparing import repeats as repeats
    from tacbench.api.comparing import tune as tune
    from tacbench.api.correlating import correlate as correlate
    from tacbench.api.entailing import entail as entail
    from tacbench.api.experiments import run as run
    from tacbench.api.explaining import explain as explain
    from tacbench.api.faithful import faithfulness as faithfulness
    from tacbench.api.loading import load_corpus as load_corpus
    from tacbench.api.loading import load_scorer as load_scorer
    from tacbench.api.loading import load_system as load_system
    from tacbench.api.loading import read_pairs as read_pairs
    from tacbench.api.loading import read_run as read_run
    from tacbench.api.loading import read_topics as read_topics
    from tacbench.api.reproducing import reproduce as reproduce
    from tacbench.api.scoring import score as score
    from tacbench.api.summarizing import summarize as summarize
    from tacbench.errors import TacbenchError as TacbenchError
    from tacbench.evaluation.variants import Variant as Variant
    from tacbench.reporting.report import Report as Report
    from tacbench.running.functions import batched as batched
    from tacbench.running.store import Run as Run
    from tacbench.scoring.rouge.api import rouge as rouge

__version__ = "0.3.0"

HOMES = {
    **dict.fromkeys(["ablations", "column", "compare", "predict", "repeats", "tune"], "api.comparing"),
    **dict.fromkeys(["load_corpus", "load_scorer", "load_system"], "api.loading"),
    **dict.fromkeys(["read_pairs", "read_run", "read_topics"], "api.loading"),
    "batched": "running.functions",
    "correlate": "api.correlating",
    "entail": "api.entailing",
    "explain": "api.explaining",
    "faithfulness": "api.faithful",
    "reproduce": "api.reproducing",
    "rouge": "scoring.rouge.api",
    "run": "api.experiments",
    "score": "api.scoring",
    "summarize": "api.summarizing",
    "Report": "reporting.report",
    "Run": "running.store",
    "TacbenchError": "errors",
    "Variant": "evaluation.variants",
}

__getattr__, __dir__ = lazy_names(__name__, HOMES)
