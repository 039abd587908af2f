"""Choosing a row's settings and thresholds without looking at the topics that are reported."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from tacbench.errors import TacbenchError, unknown
from tacbench.evaluation.counting import RunScorer
from tacbench.evaluation.outcome import Decided, Outcome
from tacbench.running.output import joined
from tacbench.running.shards import fold_count
from tacbench.running.store import Run
from tacbench.tuning.scores import Thresholds
from tacbench.tuning.search import OutOfReach


class Candidate(NamedTuple):
    """A row has one, or one for each point of its grid."""

    run: Run
    thresholds: Thresholds = ()  # if they are given
    settings: Mapping[str, Any] = {}  # the point


class Chooser:
    def __init__(self, scoring: RunScorer) -> None:
        self.scoring, self.options, self.splits = scoring, scoring.options, scoring.runner.corpus.splits

    def has_dev(self, run: Run) -> bool:
        is_labelled = "dev" in self.splits and self.splits["dev"].gold is not None
        return is_labelled and (run.has("dev") or self.scoring.runner.computes(run))

    def outcome(self, candidates: Sequence[Candidate], split: str) -> Outcome:
        """Dev chooses. Without it, or if dev itself is cross-validated, the other folds choose for each."""
        if self.has_dev(candidates[0].run) and not (split == "dev" and self.options.cross_validate):
            return self.chosen_on("dev", candidates, split)
        return self.cross_validated(candidates, split)

    def chosen_on(self, labelled: str, candidates: Sequence[Candidate], split: str) -> Outcome:
        if not candidates[1:]:
            return self._decided(candidates[0], split, labelled, 1)
        candidates, (best,) = self._picks(candidates, labelled, 1)
        trials = [self._decided(each, split, labelled, 1) for each in candidates if split == labelled]
        return replace(self._decided(candidates[best], split, labelled, 1), trials=trials)

    def cross_validated(self, candidates: Sequence[Candidate], split: str) -> Outcome:
        """Each fold repeats the whole choice, of settings and thresholds together, on the other folds."""
        folds = max(fold_count(self.splits[split].topics, self.options.folds), 2)
        if not candidates[1:]:
            return self._decided(candidates[0], split, split, folds)
        candidates, picks = self._picks(candidates, split, folds)
        made = {pick: self._decided(candidates[pick], split, split, folds) for pick in dict.fromkeys(picks)}
        outcome, items = made[Counter(picks).most_common(1)[0][0]], self.scoring.items[split]
        if len(made) > 1:
            outcome = self._mixed(outcome, [made[pick] for pick in picks])
        by_topic = zip(items.places, items.folds(folds).tolist(), strict=True)
        choices = [{"topic": id, **candidates[picks[fold]].settings} for id, fold in by_topic]
        return replace(outcome, tables={**outcome.tables, "choices": choices})

    def keeping(self, full: Outcome, candidate: Candidate) -> Outcome:
        """At the thresholds of another row, unless it has no use for them."""
        if full.decided is Decided.AS_GIVEN or not self._needs_thresholds(candidate, full.split):
            return self.outcome([candidate], full.split)
        kept = self.scoring.outcome(candidate.run, full.split, full.by_fold)
        return replace(kept, decided=full.decided, tuned=full.tuned)

    def _picks(self, every: Sequence[Candidate], split: str, folds: int) -> tuple[list[Candidate], list[int]]:
        """The candidates that reach the least precision, and for each fold the place of the best of them."""
        candidates, merits = [], []
        for each in every:
            with suppress(OutOfReach):
                merits.append(self._merits(each, split, folds))
                candidates.append(each)
        if self.options.min_precision and not (merits and np.isfinite(merits).any(axis=0).all()):
            raise OutOfReach("no setting of the grid reaches tuning.min_precision; lower it")
        return candidates, np.argmax(merits, axis=0).tolist()

    def _mixed(self, commonest: Outcome, by_fold: Sequence[Outcome]) -> Outcome:
        """One run, with each fold's answers taken from the outcome that was chosen for it."""
        split, fold_of = commonest.split, commonest.items.folds(len(by_fold))
        ids, outputs, thresholds = list(commonest.items.places), [], []
        for fold, own in enumerate(by_fold):
            outputs.append(self.scoring.scores(own.run, split).output.on({*compress(ids, fold_of == fold)}))
            thresholds.append(own.by_fold[fold] if own.by_fold[1:] else own.thresholds)
        run = Run(commonest.run.name, commonest.run.system, held={split: joined(outputs)})
        mixed = self.scoring.outcome(run, split, thresholds)
        if (ranking := mixed.ranking) and all(own.ranking for own in by_fold):
            places = np.array([own.ranking.percentiles for own in by_fold if own.ranking])
            ranking = ranking._replace(sureness=places[fold_of[ranking.topics], np.arange(places.shape[1])])
        kept = {name: getattr(commonest, name) for name in ("decided", "chosen", "learning", "seconds")}
        return replace(mixed, ranking=ranking, **kept)

    def _needs_thresholds(self, candidate: Candidate, split: str) -> bool:
        return not (candidate.thresholds or self.scoring.facts(candidate.run, split).labels_all)

    def _decided(self, candidate: Candidate, split: str, labelled: str, folds: int) -> Outcome:
        run, facts, tuned = candidate.run, self.scoring.facts(candidate.run, split), None
        by_fold: Sequence[Thresholds]
        if facts.labels_all:
            if facts.is_outside and candidate.thresholds:
                raise TacbenchError(
                    f"{run.name} gives labels, which no threshold can change; drop the threshold"
                )
            decided, by_fold = Decided.AS_GIVEN, [()]
        elif candidate.thresholds:
            decided, by_fold = Decided.BY_GIVEN_THRESHOLD, [candidate.thresholds]
        else:
            self._check_can_choose(labelled, folds, "give corpus.dev= or system.threshold=")
            decided = Decided.BY_OTHER_FOLDS if folds > 1 else Decided.ON_DEV
            by_fold = [own.thresholds for own in self.scoring.tuned(run, labelled, folds)]
            tuned = self.scoring.tuned(run, labelled)[0] if folds == 1 or labelled == "dev" else None
        outcome = self.scoring.outcome(run, split, by_fold)
        return replace(outcome, decided=decided, tuned=tuned, chosen=candidate.settings)

    def _merits(self, candidate: Candidate, split: str, folds: int) -> list[float]:
        """For each fold, how well the candidate does on the topics that choose for it. More is better."""
        self._check_can_choose(split, folds, "give corpus.dev=")
        objective, run = self.scoring.objective, candidate.run
        name = self.options.measure or objective.measure
        if name == objective.measure and self._needs_thresholds(candidate, split):
            return [own.value for own in self.scoring.tuned(run, split, folds)]
        outcome = self.scoring.outcome(run, split, [candidate.thresholds])
        if name not in outcome.measures:
            raise unknown("tuning.measure", name, outcome.measures)
        if not (direction := outcome.measures[name].direction):
            raise TacbenchError(f"neither more nor less of {name} is better; choose another tuning.measure")
        objective = replace(objective, measure=name, direction=direction)
        parts = map(outcome.values, outcome.items.outside_folds(folds))
        return [objective({key: np.array([value]) for key, value in part.items()})[0] for part in parts]

    def _check_can_choose(self, split: str, folds: int, remedy: str) -> None:
        items = self.scoring.items[split]
        if items.split.gold is None and not items.summarizes:
            raise TacbenchError(f"there are no labels to tune on; {remedy}")
        if folds > items.groups.max() + 1:
            raise TacbenchError(f"one topic is too few to tune on; {remedy}")
