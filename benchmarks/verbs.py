"""Each verb and Python entry point, cold and warm, on a small input, a usual one and ten times that."""

import json
import shlex
import sys
import tempfile
from collections.abc import Iterable
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random

from benchmarks.texts import NIST_FLAGS, TOPICS, stories, tac_shaped, write_tac_job
from benchmarks.timing import TACBENCH, run
from benchmarks.workspace import cache_without_parses
from tacbench.config.compose import load
from tacbench.reporting.tables.table import Column, Table

SCALES = {"small": 0.05, "usual": 1, "10x": 10}
PAIRS = "corpus=rte_pairs corpus.dev={0}/dev.jsonl corpus.test={0}/test.jsonl"
FIXED = ["--help", "list", "check", "reproduce all --printed", "reproduce uaic_table4"]
FIXED += ["entail 'The dam broke on Monday.' 'A dam failed.'"]
FIXED += ["run experiment=demo_entailment", "run experiment=demo_summarization"]
SCALED = {
    "run, pkutm_rte": f"run system=pkutm_rte {PAIRS} named_variants=false",
    "run, pkutm_summ": "run system=pkutm_summ corpus=jsonl corpus.test={0}/topics.jsonl named_variants=false",
    "tune, uaic": f"tune system=uaic {PAIRS}",
    "explain, uaic": f"explain system=uaic {PAIRS} named_variants=false",
    "score": "score {0}/first.txt --references {0}/references.txt",
    "compare": "compare {0}/first.txt {0}/second.txt --references {0}/references.txt",
    "rouge": f"rouge {NIST_FLAGS} {{0}}/tac/config.xml",
    "correlate": "correlate corpus=realsumm corpus.path={0}/judged",
    "summarize": "summarize {0}/documents",
    "tacbench.run": f"import tacbench; tacbench.run('system=overlap {PAIRS}')",
    "tacbench.rouge": "import json, tacbench; tacbench.rouge(*json.load(open('{0}/load.json')))",
}
# Cold, these spend their time on the parse that `run, pkutm_rte` times at every size.
UP_TO_USUAL = ("tune, uaic", "explain, uaic", "tacbench.run")
USUAL = (
    "The usual input is 800 dev and 800 test pairs; 10 topics of 10 documents of 25 sentences; "
    "44 x 45 summaries (score, compare, rouge); 100 articles x 25 judged summaries (correlate); "
    "10 documents (summarize). Small is a twentieth of that."
)


def measure() -> list[Table]:
    fixed = [{"job": command, **cold_and_warm(command)} for command in FIXED]
    scaled = []
    with tempfile.TemporaryDirectory() as inputs:
        for size, scale in SCALES.items():
            write_inputs(Path(inputs, size), scale)
        for job, command in SCALED.items():
            sizes = [size for size, scale in SCALES.items() if scale <= 1 or job not in UP_TO_USUAL]
            scaled += [
                {"job": job, "size": s, **cold_and_warm(command.format(f"{inputs}/{s}"))} for s in sizes
            ]
    figures = [Column("cold", "Cold (s)", "seconds"), Column("warm", "Warm (s)", "seconds")]
    figures += [Column("memory", "Peak (MB)", "count")]
    note = (
        "Wall time of whole processes with default settings. Cold: no stored run and no cached parse. "
        "Warm: the same command again. Peak: the largest process of the cold command."
    )
    job = Column("job", "Command")
    return [
        Table("fixed", "Commands of one size", [job, *figures], fixed, [note]),
        Table("scaled", "Commands by size", [job, Column("size", "Input"), *figures], scaled, [USUAL]),
    ]


def cold_and_warm(command: str) -> dict[str, float]:
    words = (
        [sys.executable, "-c", command]
        if command.startswith("import")
        else [*TACBENCH, *shlex.split(command)]
    )
    with tempfile.TemporaryDirectory() as name:
        cache = cache_without_parses(Path(name))
        cold, warm = (run(words, Path(name), TACBENCH_CACHE=cache) for _ in range(2))
    return {"cold": cold.elapsed, "warm": warm.elapsed, "memory": cold.megabytes}


def write_inputs(folder: Path, scale: float) -> None:
    """No text comes twice in the pairs or the topics, so a cache saves nothing."""
    random, sentences = Random(0), chain.from_iterable(own for own, _ in stories())
    for split in ("dev", "test"):
        pairs = []
        for _ in range(round(800 * scale)):
            text, other = " ".join(islice(sentences, 2)), random.choice(random.choice(stories())[0])
            source, label = random.choice([(text, "YES"), (other, "NO")])
            pairs.append({"text": text, "hypothesis": " ".join(source.split()[-8:]), "label": label})
        write(folder / f"{split}.jsonl", map(json.dumps, pairs))

    topics = [
        {
            "documents": [" ".join(own[at : at + 25]) for at in range(0, 250, 25) if own[at:]],
            "references": references,
        }
        for own, references in stories()[: max(1, round(10 * scale))]
    ]
    write(folder / "topics.jsonl", map(json.dumps, topics))
    documents = [document for topic in topics for document in topic["documents"]]
    for number, document in enumerate(documents[: max(1, round(10 * scale))]):
        write(folder / f"documents/{number}.txt", [document])

    texts = tac_shaped(round(TOPICS * scale))
    lines = [" ".join(summary.split()) for summary in texts.summaries]
    write(folder / "first.txt", lines)
    write(folder / "second.txt", [*lines[1:], lines[0]])
    write(folder / "references.txt", (" ".join(group[0].split()) for group in texts.references))
    write(folder / "load.json", [json.dumps(texts)])
    (folder / "tac").mkdir()
    write_tac_job(texts, folder / "tac")
    write_judged(folder / "judged", round(100 * scale))


def write_judged(folder: Path, articles: int) -> None:
    """REALSumm's layout. Past its 100 articles they come again, with a number that makes each text new."""
    splits = load("corpus", "realsumm", {"task": "summarization"}).splits.values()
    rows = list(
        enumerate(islice(cycle((t.id, split.gold) for split in splits for t in split.topics), articles))
    )
    random = Random(0)
    write(
        folder / "SCUs.txt", ("\t".join(f"{u.text} {n}" for u in gold.pyramids[id]) for n, (id, gold) in rows)
    )
    write(
        folder / "references.txt",
        (" ".join([*next(iter(g.references[id].values())).split(), str(n)]) for n, (id, g) in rows),
    )
    for place, system in enumerate(rows[0][1][1].submissions):
        summaries = (f"{' '.join(g.submissions[place].summaries[id].split())} {n}" for n, (id, g) in rows)
        write(folder / f"summaries/{system.id}.summary", summaries)
        labels = ("\t".join(random.choices("01", k=len(gold.pyramids[id]))) for _, (id, gold) in rows)
        write(folder / f"labels/{system.id}.label", labels)


def write(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
