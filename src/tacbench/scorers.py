"""The built-in scorers. Configs and stored runs name them here, wherever their code moves."""

from typing import TYPE_CHECKING

from tacbench.support.lazy import lazy_names

if TYPE_CHECKING:
    from tacbench.scoring.labels import LabelScorer as LabelScorer
    from tacbench.scoring.rouge.scorer import RougeScorePackage as RougeScorePackage
    from tacbench.scoring.rouge.scorer import RougeScorer as RougeScorer
    from tacbench.scoring.search import NoveltyScorer as NoveltyScorer
    from tacbench.scoring.search import SearchScorer as SearchScorer
    from tacbench.summary_scorers.auto_pyramid import AutoPyramid as AutoPyramid
    from tacbench.summary_scorers.bertscore import BertScore as BertScore
    from tacbench.summary_scorers.faithfulness import Faithfulness as Faithfulness
    from tacbench.summary_scorers.faithfulness import WordFaithfulness as WordFaithfulness
    from tacbench.summary_scorers.head_modifier import HeadModifierScorer as HeadModifierScorer
    from tacbench.summary_scorers.joined import JoinedRouge as JoinedRouge
    from tacbench.summary_scorers.length import LengthScorer as LengthScorer
    from tacbench.summary_scorers.repetition import RedundancyScorer as RedundancyScorer
    from tacbench.summary_scorers.repetition import RepetitionScorer as RepetitionScorer
    from tacbench.summary_scorers.weak_sentences import WeakSentenceScorer as WeakSentenceScorer

HOMES = {
    "LabelScorer": "scoring.labels",
    "SearchScorer": "scoring.search",
    "NoveltyScorer": "scoring.search",
    "RougeScorer": "scoring.rouge.scorer",
    "RougeScorePackage": "scoring.rouge.scorer",
    "AutoPyramid": "summary_scorers.auto_pyramid",
    "BertScore": "summary_scorers.bertscore",
    "Faithfulness": "summary_scorers.faithfulness",
    "WordFaithfulness": "summary_scorers.faithfulness",
    "LengthScorer": "summary_scorers.length",
    "HeadModifierScorer": "summary_scorers.head_modifier",
    "JoinedRouge": "summary_scorers.joined",
    "RedundancyScorer": "summary_scorers.repetition",
    "RepetitionScorer": "summary_scorers.repetition",
    "WeakSentenceScorer": "summary_scorers.weak_sentences",
}

__getattr__, __dir__ = lazy_names(__name__, HOMES)
