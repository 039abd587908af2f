"""The built-in systems and retrievers. Configs and stored runs name them here, wherever their code moves."""

from typing import TYPE_CHECKING

from tacbench.support.lazy import lazy_names

if TYPE_CHECKING:
    from tacbench.entailment.bm25 import Bm25 as Bm25
    from tacbench.entailment.grounded.phrases import PhraseOverlap as PhraseOverlap
    from tacbench.entailment.grounded.system import Grounded as Grounded
    from tacbench.entailment.nli.system import Nli as Nli
    from tacbench.entailment.overlap import Overlap as Overlap
    from tacbench.entailment.pkutm.system import PkutmRte as PkutmRte
    from tacbench.entailment.retrieval import ScoreGap as ScoreGap
    from tacbench.entailment.retrieval import TopK as TopK
    from tacbench.entailment.stacked.system import Stacked as Stacked
    from tacbench.entailment.uaic.system import Uaic as Uaic
    from tacbench.entailment.weighted_overlap import WeightedOverlap as WeightedOverlap
    from tacbench.llm.system import Llm as Llm
    from tacbench.running.column import FromColumn as FromColumn
    from tacbench.summarization.baselines import FirstSentences as FirstSentences
    from tacbench.summarization.baselines import Lead as Lead
    from tacbench.summarization.baselines import QueryMatch as QueryMatch
    from tacbench.summarization.coverage.system import Coverage as Coverage
    from tacbench.summarization.ictgrasper.system import IctGrasper as IctGrasper
    from tacbench.summarization.kms.system import Kms as Kms
    from tacbench.summarization.lexrank import LexRank as LexRank
    from tacbench.summarization.nii.system import Nii as Nii
    from tacbench.summarization.oracle import Oracle as Oracle
    from tacbench.summarization.pkutm.system import PkutmSumm as PkutmSumm
    from tacbench.summarization.seq2seq import Seq2Seq as Seq2Seq

HOMES = {
    "Overlap": "entailment.overlap",
    "WeightedOverlap": "entailment.weighted_overlap",
    "PhraseOverlap": "entailment.grounded.phrases",
    "Grounded": "entailment.grounded.system",
    "Bm25": "entailment.bm25",
    "PkutmRte": "entailment.pkutm.system",
    "Uaic": "entailment.uaic.system",
    "Stacked": "entailment.stacked.system",
    "Nli": "entailment.nli.system",
    "Llm": "llm.system",
    "FromColumn": "running.column",
    "TopK": "entailment.retrieval",
    "ScoreGap": "entailment.retrieval",
    "Lead": "summarization.baselines",
    "FirstSentences": "summarization.baselines",
    "QueryMatch": "summarization.baselines",
    "LexRank": "summarization.lexrank",
    "PkutmSumm": "summarization.pkutm.system",
    "IctGrasper": "summarization.ictgrasper.system",
    "Kms": "summarization.kms.system",
    "Nii": "summarization.nii.system",
    "Coverage": "summarization.coverage.system",
    "Oracle": "summarization.oracle",
    "Seq2Seq": "summarization.seq2seq",
}

__all__ = [*HOMES]
__getattr__, __dir__ = lazy_names(__name__, HOMES)
