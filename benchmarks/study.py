"""The jobs of a whole study, from Python and as commands: by size, and with their rows in another order."""

import shlex
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from itertools import chain

import numpy as np
import pandas as pd

import tacbench as tb
from benchmarks.texts import stories
from benchmarks.timing import ONE_THREAD, TACBENCH, cpu_seconds, run
from tacbench.reporting.tables.table import Column, Table

# Systems, corpora, pairs in each, and pairs that share a text
STUDIES = ((20, 10, 1_000, 1), (20, 10, 10_000, 1), (20, 10, 10_000, 10))
INPUTS = {"1,000": (1_000, False), "10,000": (10_000, False), "10,000, shuffled": (10_000, True)}
LABELS, MEASURES = ["no_entailment", "entailment"], ["accuracy", "roc_auc"]
NESTED = {"text": "doc.text", "hypothesis": "claims.0.text"}
PAIRS = "corpus=rte_pairs corpus.labels=[no_entailment,entailment] baselines=false"
COLUMN = f"{PAIRS} system=column measures=[accuracy,roc_auc]"
COMMANDS = {
    "run, a nested column": f"run {COLUMN} system.column=scores.first corpus.test=nested.jsonl "
    + " ".join(f"corpus.columns.{role}={path}" for role, path in NESTED.items()),
    "run, three columns on two corpora": f"run -m {COLUMN} system.column=model_0,model_1,model_2 "
    "corpus.test=a.csv,b.csv",
    "tune, a grid": f"tune {PAIRS} system=overlap system.stop_list=true,false corpus.test=a.csv",
    "explain": f"explain {PAIRS} system=overlap corpus.test=a.csv out=why",
    "correlate, two tables with raters": "correlate people.csv metrics.csv --human human",
    "score, a model's text": "score replies.jsonl --references replies.jsonl columns.prediction=reply",
}


def measure() -> list[Table]:
    return [studies(), jobs()]


def studies() -> Table:
    """Each in a process of its own, for its peak memory."""
    titles = ("Systems", "Corpora", "Pairs in each", "Pairs a text")
    rows = []
    for size in STUDIES:
        done = run([sys.executable, "-m", __name__, *size], **ONE_THREAD)
        rows.append(dict(zip(titles, size, strict=True), seconds=float(done.output), memory=done.megabytes))
    columns = [Column(title, title, "count") for title in titles]
    columns += [Column("seconds", "CPU s", "seconds"), Column("memory", "MB", "count")]
    return Table("study", "A study of scored pairs", columns, rows)


def study(systems: int, corpora: int, pairs: int, per_text: int) -> float:
    """From DataFrames to a paper's table. Thresholds are cross-validated."""
    frames = {f"c{seed}": scored_pairs(seed, systems, pairs, per_text) for seed in range(corpora)}
    columns = [tb.column(f"model_{number}") for number in range(systems)]
    return cpu_seconds(
        lambda: compared(columns, {name: tb.read_pairs(own, labels=LABELS) for name, own in frames.items()})
    )


def compared(systems: list[object], corpora: object) -> object:
    report = tb.compare(systems, corpora, measures=MEASURES)
    return report.scores, report.comparisons, report.to_latex()


def jobs() -> Table:
    rows: dict[str, dict[str, object]] = {}
    for title, (size, is_shuffled) in {"warm-up": (200, False), **INPUTS}.items():
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            write_inputs(size, is_shuffled)
            seconds = {job: cpu_seconds(work) for job, work in calls().items()}
            for job, command in COMMANDS.items() if title in INPUTS else ():
                seconds[f"tacbench {job}"] = run([*TACBENCH, *shlex.split(command)], **ONE_THREAD).seconds
        for job, value in seconds.items():
            rows.setdefault(job, {"job": job})[title] = f"{value:.2f}"
    columns = [Column("job", "Job"), *(Column(title, title, "decimal") for title in INPUTS)]
    note = (
        "CPU-seconds for that many pairs or rated summaries, and a tenth as many replies of a model. "
        "Python calls are timed after a first call, and commands as whole processes."
    )
    return Table("study_jobs", "By size and order of input", columns, list(rows.values()), [note])


def calls() -> dict[str, Callable[[], object]]:
    corpora = {name: tb.read_pairs(f"{name}.csv", labels=LABELS) for name in "ab"}
    corpus, columns = corpora["a"], [tb.column(f"model_{number}") for number in range(6)]
    replies = pd.read_json("replies.jsonl", lines=True)
    return {
        "read_pairs, nested": lambda: tb.read_pairs("nested.jsonl", labels=LABELS, columns=NESTED),
        "compare, six columns on two corpora": lambda: compared([*columns], corpora),
        "compare, two rows of three repeats": lambda: compared(
            [tb.repeats(columns[:3]), tb.repeats(columns[3:])], corpus
        ),
        "compare, an ablation": lambda: compared([*tb.ablations("overlap")], corpus),
        "tune, a grid of six": lambda: str(tb.tune(_shared, corpus, {"letters": [*range(3, 9)]})),
        "tune, that grid for AUC": lambda: str(
            tb.tune(_shared, corpus, {"letters": [*range(3, 9)]}, measure="roc_auc")
        ),
        "explain, against another": lambda: str(tb.explain("overlap", corpus, against=_shared)),
        "correlate, two tables with raters": lambda: str(
            tb.correlate(["people.csv", "metrics.csv"], "human")
        ),
        "rouge, a model's text": lambda: tb.rouge(replies.reply, replies.reference),
        "faithfulness, Markdown": lambda: tb.faithfulness(replies.reply, replies.reference, _shared),
    }


def _shared(text: str, hypothesis: str, letters: int = 5) -> float:
    given, claimed = ({word[:letters] for word in each.split()} for each in (text, hypothesis))
    return len(given & claimed) / len(claimed)


def write_inputs(size: int, is_shuffled: bool) -> None:
    """Unless they are shuffled, the rows of one text or topic stand together."""
    random, sentences = np.random.default_rng(0), list(chain.from_iterable(own for own, _ in stories()))

    def ordered(frame: pd.DataFrame) -> pd.DataFrame:
        return frame.sample(frac=1, random_state=random) if is_shuffled else frame

    for seed, name in enumerate("ab"):
        pairs = scored_pairs(seed, 6, size, 4)
        texts = [" ".join(sentences[start : start + 3]) for start in np.arange(size) // 4 * 3 + seed]
        sources = np.where(pairs.label & (pairs.model_0 > 0), texts, sentences[-size:])
        claims = [
            " ".join(source.split()[number % 4 :][:12]) or "No." for number, source in enumerate(sources)
        ]
        pairs = ordered(pairs.assign(id=range(size), text=texts, hypothesis=claims))
        pairs.to_csv(f"{name}.csv", index=False)
    nested = pairs[["id", "label"]].assign(
        doc=[{"text": text} for text in pairs.text],
        claims=[[{"text": text}] for text in pairs.hypothesis],
        scores=[{"first": score} for score in pairs.model_0],
    )
    nested.to_json("nested.jsonl", orient="records", lines=True)

    rated, quality = (
        pd.DataFrame({"id": np.arange(size) // 20, "system": np.arange(size) % 20}),
        pairs.model_0,
    )
    metrics = {f"metric_{number}": random.normal(quality, 1 + number) for number in range(3)}
    ordered(rated.assign(**metrics)).to_csv("metrics.csv", index=False)
    people = (rated.assign(rater=name, human=random.normal(quality).round()) for name in "xyz")
    ordered(pd.concat(people).sort_index(kind="stable")).to_csv("people.csv", index=False)

    reply = "<think>{}</think>Here is a summary:\n\n## Key points\n- **{}** [1]\n- {}\n\n{}<|im_end|>"
    passages = [sentences[start : start + 4] for start in range(0, 4 * (size // 10), 4)]
    replies = [
        {"id": n, "reply": reply.format(*own), "reference": " ".join(own)} for n, own in enumerate(passages)
    ]
    ordered(pd.DataFrame(replies)).to_json("replies.jsonl", orient="records", lines=True)


def scored_pairs(seed: int, systems: int, pairs: int, per_text: int) -> pd.DataFrame:
    random = np.random.default_rng(seed)
    label, ease = random.integers(2, size=pairs), random.normal(size=pairs)
    scores = {
        f"model_{n}": (1 + n / systems) * label + ease + random.normal(size=pairs) for n in range(systems)
    }
    texts = [f"Text {number // per_text} of corpus {seed}." for number in range(pairs)]
    return pd.DataFrame(
        {"text": texts, "hypothesis": [f"Claim {n}." for n in range(pairs)], "label": label, **scores}
    )


if __name__ == "__main__":
    print(study(*map(int, sys.argv[1:])))
