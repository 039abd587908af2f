"""Getting a system's output on a split: from the store if it is there, else by running what is missing."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, partial

from tacbench.config.catalogue import check_targets
from tacbench.errors import TacbenchError
from tacbench.evaluation.variants import Node, Settings
from tacbench.model import Corpus, Judgement, Pair, Task
from tacbench.running.keys import corpus_digest
from tacbench.running.output import Output, joined
from tacbench.running.parallel import run_all
from tacbench.running.recipe import build
from tacbench.running.shards import Shard, characters, shards
from tacbench.running.store import MANIFEST, Run
from tacbench.running.workers import candidates, fitted, work

# Below this much text, starting workers costs more than it saves.
PARALLEL_CHARACTERS = 1_000_000
DEFAULT_JOBS = 4  # each holds its own copy of the parser


class Runner:
    def __init__(self, settings: Settings, corpus: Corpus) -> None:
        self.settings = settings
        self.corpus = corpus
        self.failures: dict[str, TacbenchError] = {}  # by run key
        self._shards: dict[tuple[str, object], list[Shard]] = {}

    @cached_property
    def checksum(self) -> str:
        return corpus_digest(self.corpus)

    def run(self, system: Node) -> Run:
        summarizes = self.corpus.task is Task.SUMMARIZATION
        if not hasattr(build(system), "summarize" if summarizes else "judge"):
            needed = "a summarizer" if summarizes else "an entailment system"
            corpus, name = self.settings.corpus["name"], system.get("name")
            raise TacbenchError(f"{corpus} needs {needed}, which {name} is not; see `tacbench list`")
        if summarizes and system.get("threshold") is not None:
            raise TacbenchError("a summarizer has no threshold; drop system.threshold")
        return Run.of(
            system, self.settings.corpus, self.checksum, self.settings.tuning.folds, self.settings.runs_dir
        )

    def output(self, run: Run, split: str) -> Output:
        if (stored := run.load(split, Output)) is not None:
            return stored
        if run.opened:
            raise TacbenchError(f"{run.folder}: holds no whole {split} predictions; run the system again")
        run.discard(split)
        self.complete([(run, split)])
        if error := self.failures.get(run.manifest.key):
            raise error
        return self.output(run, split)

    def complete(self, wanted: Iterable[tuple[Run, str]]) -> None:
        """Computes and stores what is missing, a shard at a time, so that a killed sweep resumes."""
        tasks: dict[Shard, list[Partial]] = {}
        for run, split in {(run.folder, split): (run, split) for run, split in wanted}.values():
            if run.has(split) or run.manifest.key in self.failures:
                continue
            try:
                unfinished = Partial(run, split, self._cut(run.manifest.system, split))
            except TacbenchError as error:
                self.failures[run.manifest.key] = error
                continue
            for shard in unfinished.missing():
                tasks.setdefault(shard, []).append(unfinished)
        for waiting, shard, outputs in self._work_through(list(tasks.items())):
            for unfinished, output in zip(waiting, outputs, strict=True):
                if isinstance(output, TacbenchError):
                    self.failures.setdefault(unfinished.run.manifest.key, output)
                else:
                    unfinished.add(shard, output)

    def judgements(self, run: Run, split: str, topic_ids: Collection[str]) -> list[tuple[Pair, Judgement]]:
        """The store keeps no evidence, so this asks the system again, fitted as it was."""
        node, task = run.manifest.system, self.corpus.task
        if run.opened:
            check_targets(node, run.folder / MANIFEST, self.settings.import_paths)
        judged: list[tuple[Pair, Judgement]] = []
        for shard in self._cut(node, split):
            if pairs := candidates(node, [topic for topic in shard.topics if topic.id in topic_ids], task):
                judged += zip(pairs, fitted(node, shard, task).judge(pairs), strict=True)
        return judged

    def _cut(self, node: Node, split: str) -> list[Shard]:
        system = build(node)
        key = split, hasattr(system, "fit") and type(system)  # those that do not learn share their shards
        if key not in self._shards:
            self._shards[key] = shards(self.corpus, split, system, self.settings.tuning.folds)
        return self._shards[key]

    def _work_through(
        self, tasks: list[tuple[Shard, list["Partial"]]]
    ) -> Iterator[tuple[list["Partial"], Shard, list[Output | TacbenchError]]]:
        if not tasks:
            return
        from tqdm import tqdm

        settings = self.settings
        calls = {
            number: partial(
                work, [p.run.manifest.system for p in waiting], shard, self.corpus.task, settings.import_paths
            )
            for number, (shard, waiting) in enumerate(tasks)
        }
        worthwhile = sum(characters(shard.topics) for shard, _ in tasks) > PARALLEL_CHARACTERS
        jobs = settings.jobs or (min(DEFAULT_JOBS, os.cpu_count() or 1) if worthwhile else 1)
        finished = run_all(calls, jobs, settings.cluster)
        for number, outputs in tqdm(
            finished, settings.corpus["name"], len(tasks), leave=False, disable=None, unit="shard"
        ):
            yield tasks[number][1], tasks[number][0], outputs


class Partial:
    """A run's output on one split while its shards come in."""

    def __init__(self, run: Run, split: str, shards: Sequence[Shard]) -> None:
        self.run, self.split = run, split
        self.names = {shard: f"{split}.part{number}" for number, shard in enumerate(shards)}
        self.parts = {shard: part for shard, name in self.names.items() if (part := run.load(name, Output))}
        self._finish_if_whole()

    def missing(self) -> list[Shard]:
        return [shard for shard in self.names if shard not in self.parts]

    def add(self, shard: Shard, output: Output) -> None:
        self.run.save(self.names[shard], output)
        self.parts[shard] = output
        self._finish_if_whole()

    def _finish_if_whole(self) -> None:
        if len(self.parts) == len(self.names):
            self.run.save(self.split, joined(self.parts[shard] for shard in self.names))
            for name in self.names.values():
                self.run.discard(name)
            self.names, self.parts = {}, {}
