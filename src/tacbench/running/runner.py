"""Getting a system's output on a split: from its run if it is there, else by running what is missing."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from tacbench.errors import TacbenchError, one_line_error
from tacbench.model import Corpus, EntailmentSystem, Judgement, Pair, Summarizer, Task
from tacbench.running import keys, plugins
from tacbench.running.column import FromColumn
from tacbench.running.forecast import announce_total
from tacbench.running.functions import FunctionSystem
from tacbench.running.output import Output, joined
from tacbench.running.parallel import run_all, usable_cores
from tacbench.running.recipe import Recipe
from tacbench.running.shards import Learning, Shard, characters, learning, shards
from tacbench.running.store import FORMAT, Manifest, Run
from tacbench.running.workers import built_for, candidates, fitted, work
from tacbench.support.progress import progress

# Below this much text, starting workers costs more than it saves.
PARALLEL_CHARACTERS = 1_000_000
DEFAULT_JOBS = 4  # each holds its own copy of the parser


class Runner:
    """Runs are kept in the folder `store`, if there is one and their system is named by a config."""

    def __init__(
        self, corpus: Corpus, folds: int, store: Path | None, jobs: int | None, cluster: str | None
    ) -> None:
        self.corpus, self.folds, self.store, self.jobs, self.cluster = corpus, folds, store, jobs, cluster
        self.learning: dict[Run, Learning] = {}
        self._failures: dict[Run, TacbenchError] = {}
        self._stored: dict[Path | None, Run] = {}
        self._shards: dict[tuple[str, Learning, bool], list[Shard]] = {}
        self._remote: set[Run] = set()

    @cached_property
    def checksum(self) -> str:
        return keys.corpus_digest(self.corpus)

    @cached_property
    def details(self) -> str:
        return keys.details_digest(self.corpus)

    def run(self, system: Recipe) -> Run:
        """The place for the system's output, which may be there already."""
        try:
            system = system.for_thresholds() if system.thresholds else system
            built = built_for(system, self.corpus.task)
            if isinstance(built, FromColumn):  # there is nothing to compute, or to store
                return Run(system.name, replace(system, threshold=None), held=built.outputs(self.corpus))
            self._check_suits(system, built)
            resources = keys.resource_digests(system, built)
        except Exception as error:
            raise one_line_error(error) from error.__cause__ or error
        notes = tuple(dict.fromkeys([*system.notes, *getattr(built, "notes", ())]))
        system = replace(system, threshold=None, notes=notes)  # runs that differ in threshold share scores
        run = Run(system.name, system)
        if self.store and system.is_storable:
            run = Run.in_store(self.store, system, self._manifest(system, resources, learning(built)))
            run = self._stored.setdefault(run.folder, run)
        self.learning[run] = learning(built)
        if getattr(built, "remote", False):
            self._remote.add(run)
        return run

    def computes(self, run: Run) -> bool:
        """Whether it can make what the run lacks."""
        return run in self.learning

    def output(self, run: Run, split: str) -> Output:
        if not self.computes(run):
            return run.output(split)
        if (stored := run.load(split, Output)) is not None:
            if isinstance(function := run.system.target, FunctionSystem):  # which takes the whole split
                judged = zip(stored.scores, stored.forced, strict=True)
                function.check_scores(score for score, label in judged if score is not None and not label)
            return stored
        run.discard(split)
        self.complete([(run, split)])
        if error := self._failures.get(run):
            raise error
        return self.output(run, split)

    def complete(self, wanted: Iterable[tuple[Run, str]]) -> None:
        """Computes and keeps what is missing, a shard at a time, so that a killed sweep resumes."""
        tasks: dict[Shard, list[PartialOutput]] = {}
        for run, split in dict.fromkeys(wanted):
            try:
                if self.computes(run) and not run.has(split) and run not in self._failures:
                    cut = self._cut(split, self.learning[run], run in self._remote)
                    unfinished = PartialOutput(run, split, cut)
                    for shard in unfinished.missing():
                        tasks.setdefault(shard, []).append(unfinished)
            except TacbenchError as error:
                self._failures[run] = error
        if tasks:
            jobs = ((each.run, shard) for shard, waiting in tasks.items() for each in waiting)
            announce_total(((run.system, s) for run, s in jobs if run in self._remote), self.corpus.task)
            self._work_through(tasks)

    def judgements(self, run: Run, split: str, topics: Collection[str]) -> list[tuple[Pair, Judgement]]:
        """A run keeps no evidence, so this asks the system again, fitted as it was."""
        system, task = built_for(run.system, self.corpus.task), self.corpus.task
        # Someone's run must not send our texts away.
        if isinstance(system, FromColumn) or (run.is_finished and getattr(system, "remote", False)):
            return []
        judged: list[tuple[Pair, Judgement | None]] = []
        for shard in self._cut(split, learning(system)):
            if pairs := candidates(run.system, [topic for topic in shard.topics if topic.id in topics], task):
                judged += zip(pairs, fitted(run.system, shard, task).judge(pairs), strict=True)
        return [(pair, judgement) for pair, judgement in judged if judgement]

    def _check_suits(self, system: Recipe, built: object) -> None:
        summarizes = self.corpus.task is Task.SUMMARIZATION
        if not isinstance(built, Summarizer if summarizes else EntailmentSystem):
            needed = "a summarizer" if summarizes else "an entailment system"
            raise TacbenchError(
                f"{self.corpus.name} needs {needed}, which {system.name} is not; see `tacbench list`"
            )
        if summarizes and system.thresholds and "threshold" not in system.settings:
            raise TacbenchError("a summarizer has no threshold; drop system.threshold")

    def _manifest(self, system: Recipe, resources: dict[str, str], learns: Learning) -> Manifest:
        code, folds = keys.code_digest(system), learns is not Learning.NONE and self.folds
        key = keys.digest([keys.behaviour(system), self.checksum, self.details, code, resources, folds])
        corpus = {"name": self.corpus.name, **self.corpus.config}
        return Manifest(
            FORMAT, key, system.to_json(), corpus, self.checksum, code, resources, keys.versions()
        )

    def _cut(self, split: str, learns: Learning, remote: bool = False) -> list[Shard]:
        if (key := (split, learns, remote)) not in self._shards:
            self._shards[key] = shards(self.corpus, split, learns, self.folds, remote)
        return self._shards[key]

    def _work_through(self, tasks: dict[Shard, list["PartialOutput"]]) -> None:
        order = list(tasks)

        def call(number: int) -> partial[list[Output | TacbenchError]]:
            waiting = tasks[order[number]]
            waiting[:] = [each for each in waiting if each.run not in self._failures]
            systems = [each.run.system for each in waiting]
            return partial(work, systems, order[number], self.corpus.task, list(plugins.wanted))

        parts = [part for waiting in tasks.values() for each in waiting for part in each.run.system.parts]
        finished = run_all(call, len(order), self.jobs or _default_jobs(order, parts), self.cluster)
        for number, outputs in progress(finished, self.corpus.name, "shard", len(order)):
            for unfinished, output in zip(tasks[order[number]], outputs, strict=True):
                if isinstance(output, TacbenchError):
                    self._failures.setdefault(unfinished.run, output)
                else:
                    unfinished.add(order[number], output)


def _default_jobs(shards: Sequence[Shard], parts: Iterable[Recipe]) -> int:
    """A user's object may hold a model or a connection, so it goes to other processes only on request."""
    objects = (part.target for part in parts if not isinstance(part.target, str))
    if not all(map(plugins.is_built_in, objects)):
        return 1
    worthwhile = sum(characters(shard.topics) for shard in shards) > PARALLEL_CHARACTERS
    return min(DEFAULT_JOBS, usable_cores()) if worthwhile else 1


class PartialOutput:
    """A run's output on one split while its shards come in."""

    def __init__(self, run: Run, split: str, shards: Sequence[Shard]) -> None:
        self.run, self.split = run, split
        self.names = {shard: f"{split}.part{number}" for number, shard in enumerate(shards)}
        self.parts = {shard: part for shard, name in self.names.items() if (part := run.load(name, Output))}
        self._finish_if_whole()

    def missing(self) -> list[Shard]:
        return [shard for shard in self.names if shard not in self.parts]

    def add(self, shard: Shard, output: Output) -> None:
        self.run.keep(self.names[shard], output)
        self.parts[shard] = output
        self._finish_if_whole()

    def _finish_if_whole(self) -> None:
        if len(self.parts) == len(self.names):
            self.run.keep(self.split, joined(self.parts[shard] for shard in self.names))
            for name in self.names.values():
                self.run.discard(name)
            self.names, self.parts = {}, {}
