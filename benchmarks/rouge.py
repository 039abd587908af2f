"""ROUGE beside rouge-score-rs, rouge-score and ROUGE-1.5.5.pl, one thread each, on stories and news."""

import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import rouge_score_rs
from rouge_score import rouge_scorer

from benchmarks.texts import NIST_FLAGS, Load, summeval_pairs, tac_shaped, unshared_pairs, write_tac_job
from benchmarks.timing import ONE_THREAD, REPEATS, TACBENCH, Process, race, run
from tacbench.reporting.tables.table import Column, Table
from tacbench.scoring.rouge.api import rouge
from tests.scoring.rouge import perl_oracle

PEER_MEASURES = ["rouge1", "rouge2", "rougeLsum"]


def measure() -> list[Table]:
    return [against_peers(), at_the_extremes()]


def against_peers() -> Table:
    tac, unshared, news = tac_shaped(), unshared_pairs(10_000), summeval_pairs()
    some, sixty = unshared_pairs(2000), unshared_pairs(2048, words=60)
    short = unshared_pairs(1000, words=10).pairs()
    package = {"preset": "rouge_score"}
    bulk = {
        "1, 2, L; 44 topics x 45 systems x 4 references": in_bulk(tac),
        "1, 2, L; 10,000 pairs that share no text": in_bulk(unshared),
        "1, 2, L; 2,000 pairs of one line each, which only we split": in_bulk(flat(some)),
        "the same with split_sentences=False": in_bulk(flat(some), split_sentences=False),
        "1, 2, L; SummEval's 1,200 pairs of one line each": in_bulk(flat(news)),
        "rouge-score's four; 2,500 x 3 references": in_bulk(with_three_references(unshared), **package),
        "rouge-score's four; 2,048 pairs of 60 words, 64 a call": in_bulk(sixty, 64, **package),
        "the same, 8 a call": in_bulk(sixty, 8, **package),
    }
    races = [
        *((job, "rouge-score-rs", *times) for job, times in bulk.items()),
        ("one pair at a time; 200 of 100 words", "rouge-score", *one_at_a_time(some.pairs()[:200])),
        ("one pair at a time; 1,000 of 10 words", "rouge-score", *one_at_a_time(short)),
        ("NIST's TAC command line, whole process; 44 x 45 x 4", "ROUGE-1.5.5.pl", *command_lines(tac)),
    ]
    rows = [
        {"job": job, "peer": peer, "ours": round(1000 * ours), "theirs": round(1000 * theirs)}
        | {"ratio": f"{theirs / ours:.1f}x"}
        for job, peer, ours, theirs in races
    ]
    columns = [Column("job", "Job"), Column("peer", "Peer"), Column("ours", "tacbench (ms)", "count")]
    columns += [Column("theirs", "Peer (ms)", "count"), Column("ratio", "Speed-up")]
    notes = [
        f"Stemmed. CPU time on one thread; the best of {REPEATS} turns each, but one for the Perl script.",
        "tacbench keeps no text, token or stem between calls. Its output equalled the Perl script's.",
    ]
    return Table("rouge_peers", "ROUGE beside its peers", columns, rows, notes)


def at_the_extremes() -> Table:
    """Whole processes, which load their texts from a file."""
    one_pair, every_measure = unshared_pairs(1), ["1", "2", "L", "W", "SU4", "S*"]
    words = " ".join(unshared_pairs(400).summaries).split()
    long_lines = Load([" ".join(words[:20_000])], [[" ".join(words[20_000:])]])
    with tempfile.TemporaryDirectory() as empty:
        processes = {
            "first call ever, which compiles": in_new_process(one_pair, TACBENCH_CACHE=empty),
            "first call of a later process": in_new_process(one_pair, TACBENCH_CACHE=empty),
        }
    rouge("to", "compile", every_measure)
    processes["100,000 pairs of 100 words"] = in_new_process(unshared_pairs(100_000))
    processes["two lines of 20,000 words"] = in_new_process(long_lines)
    processes["the same with W, SU4 and S*"] = in_new_process(long_lines, every_measure)
    rows = [
        {"job": job, "seconds": each.seconds, "memory": each.megabytes} for job, each in processes.items()
    ]
    columns = [
        Column("job", "Job"),
        Column("seconds", "CPU (s)", "seconds"),
        Column("memory", "Peak (MB)", "count"),
    ]
    notes = ["Whole processes, imports included. ROUGE-1, 2 and L, stemmed, on one thread."]
    return Table("rouge_extremes", "tacbench.rouge at the extremes", columns, rows, notes)


def in_bulk(texts: Load, at_once: int | None = None, **options: Any) -> list[float]:
    size = at_once or len(texts.summaries)
    calls = [Load(*(side[at : at + size] for side in texts)) for at in range(0, len(texts.summaries), size)]
    peer_calls = [[*map(list, zip(*call.pairs(), strict=True))] for call in calls]
    measures = [*PEER_MEASURES, "rougeL"] if "preset" in options else PEER_MEASURES
    os.environ["RAYON_NUM_THREADS"] = "1"
    peer = rouge_score_rs.RougeScorer(measures, use_stemmer=True)

    def ours() -> None:
        for call in calls:
            rouge(*call, jobs=1, **options)

    def theirs() -> None:
        for call in peer_calls:
            peer.score_batch(*call)

    return race(ours, theirs)


def flat(texts: Load) -> Load:
    summaries = [text.replace("\n", " ") for text in texts.summaries]
    return Load(summaries, [[text.replace("\n", " ") for text in group] for group in texts.references])


def with_three_references(pairs: Load) -> Load:
    references = [group[0] for group in pairs.references]
    count = len(references) // 4
    return Load(pairs.summaries[:count], [references[3 * at : 3 * at + 3] for at in range(count)])


def one_at_a_time(pairs: list[tuple[str, str]]) -> list[float]:
    peer = rouge_scorer.RougeScorer(PEER_MEASURES, use_stemmer=True)
    return race(
        lambda: [rouge([summary], [[reference]]) for reference, summary in pairs],
        lambda: [peer.score(reference, summary) for reference, summary in pairs],
    )


def command_lines(texts: Load) -> tuple[float, float]:
    perl_oracle.install()
    with tempfile.TemporaryDirectory() as folder:
        arguments = [*NIST_FLAGS.split(), write_tac_job(texts, Path(folder))]
        ours = min(run([*TACBENCH, "rouge", *arguments], **ONE_THREAD) for _ in range(REPEATS))
        theirs = run([*perl_oracle.COMMAND, *arguments])
    if ours.output != theirs.output:
        raise SystemExit("tacbench rouge and ROUGE-1.5.5.pl printed different things")
    return ours.seconds, theirs.seconds


def in_new_process(texts: Load, measures: list[str] | None = None, **variables: str) -> Process:
    program = "import json, sys, tacbench; tacbench.rouge(*json.load(open(sys.argv[1])))"
    with tempfile.NamedTemporaryFile("w") as file:
        json.dump([*texts, measures or ["1", "2", "L"]], file)
        file.flush()
        return run([sys.executable, "-c", program, file.name], **ONE_THREAD, **variables)
