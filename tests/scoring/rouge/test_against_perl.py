"""Whole outputs beside those of ROUGE-1.5.5.pl, and beside MultiLing's official results."""

from itertools import product
from random import Random

import pytest

from tacbench.config.compose import load
from tacbench.model import Summary
from tacbench.scoring.rouge.scorer import RougeScorer
from tests.scoring.rouge import perl_oracle, random_jobs

MULTILING_FLAGS = "-a -x -2 4 -u -c 95 -r 1000 -n 2 -f A -p 0.5 -t 0 -d"
MULTILING_TOPICS = ["M002", "M003", "M001", "M000", "M007", "M005", "M004", "M006", "M008", "M009"]
MULTILING_OUTPUT = "PublishedEvaluation/AutomaticEvaluation/ROUGE/Detailed/englishDetailed.txt"


def write_pairs(folder, pairs, format="SPL"):
    """Returns the arguments that score each summary against its reference."""
    for number, (summary, reference) in enumerate(pairs):
        (folder / f"p{number}").write_text(summary, encoding="utf-8")
        (folder / f"m{number}").write_text(reference, encoding="utf-8")
    (folder / "list").write_text("".join(f"{folder}/p{n} {folder}/m{n}\n" for n in range(len(pairs))))
    return ["-z", format, folder / "list"]


@pytest.mark.filterwarnings("ignore:a reference with no tokens")
@pytest.mark.parametrize("seed", range(60))
def test_random_texts_and_flags_print_the_same(seed, perl, tacbench, tmp_path):
    random = Random(seed)
    arguments = random_jobs.flags(random) + random_jobs.write_job(random, tmp_path)
    assert tacbench("rouge", *arguments) == perl(*arguments)


def test_the_oracle_has_its_table_of_irregular_forms(perl, tmp_path):
    assert "_R: 1.00000" in perl("-n1", "-xm", *write_pairs(tmp_path, [("children went", "child go")]))


def test_stems_are_the_scripts(perl, tmp_path):
    """The script's -M stems the references alone, for ROUGE-L; the summaries hold our stems."""
    roots = (
        "a b y ay yy by oy tr hop hopp fil fall miss buzz box say cry syy gener conflat troubl siz 1990 x11"
    )
    endings = (
        "_ s ss ies sses ed eed ing y e ll ate ator ational tional enci izer bli alli eli ousli logi biliti "
    )
    endings += "icate ative ful ness al er able ant ement ment ent sion tion ion ou ism iti ous ive ize"
    parts = product(roots.split(), endings.split(), ["", "s", "ed", "ing", "al", "e", "ly", "ent"])
    words = ["".join(each).replace("_", "") for each in parts]
    lines = [" ".join(words[start : start + 16]) for start in range(0, len(words), 16)]
    pairs = [(" ".join(RougeScorer().tokens(line)), line) for line in lines]
    printed = perl("-M", "-t", "2", "-d", *write_pairs(tmp_path, pairs)).splitlines()[3:]
    wrong = [pair for pair, line in zip(pairs, printed, strict=True) if not line.endswith("R:16 P:16 F:16")]
    assert not wrong
    assert sum(stems != line for stems, line in pairs) > len(pairs) / 2


def test_the_word_lists_are_the_scripts(perl):
    data, table = perl_oracle.HOME / "data", {}
    for name in perl_oracle.EXCEPTION_LISTS:
        table |= dict(line.split()[:2] for line in (data / name).read_text().splitlines())
    forms = [form for form in table if form.isalnum() and len(form) > 3]
    assert RougeScorer().tokens(" ".join(forms)) == [table[form] for form in forms]
    stop_words = [word for word in (data / "smart_common_words.txt").read_text().split() if word.isalnum()]
    stopping = RougeScorer(drop_stop_words=True, stem=False)
    assert stopping.tokens(" ".join([*stop_words, "first", "last", "name"])) == ["first", "last", "name"]


@pytest.mark.parametrize("length", [64, 128, 192, 320])
def test_weighted_scores_that_fall_on_a_rounding_tie(length, perl, tacbench, tmp_path):
    pairs = [("a " * run + "x " * (length - run), "a " * run) for run in range(1, 20)]
    arguments = ["-n1", "-w1.2", "-d", "-r5", *write_pairs(tmp_path, pairs)]
    assert tacbench("rouge", *arguments) == perl(*arguments)


@pytest.mark.filterwarnings("ignore:.*a repeated")
def test_repeated_ids_merge_as_in_the_script(perl, tacbench, tmp_path):
    for name, text in {"p": "a b c", "q": "b c d e", "m": "a b", "n": "c d e f g", "o": "a c e"}.items():
        (tmp_path / name).write_text(text)
    first = random_jobs.eval_element(1, tmp_path, "SPL", {"1": "p", "2": "p"}, ["m", "n"])
    again = random_jobs.eval_element(1, tmp_path, "spl", {"2": "q"}, ["o"])
    arguments = ["-n2", "-a", "-d", random_jobs.write_config(tmp_path, [first, again])]
    assert tacbench("rouge", *arguments) == perl(*arguments)


def test_jackknifing_equals_the_subsets_spelt_out_for_the_script(perl, real_data, tmp_path):
    split = load("corpus", "multiling2011", {"path": str(real_data("multiling2011"))}).splits["test"]
    topic, scorer = split.topics[0].id, load("scorer", "tac2010", {})
    summary, references = split.gold.submissions[0].summaries[topic], split.gold.references[topic]
    for name, text in {"peer": summary, **references}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")

    def scripts_means(peers):
        evals = [
            random_jobs.eval_element(author, tmp_path, "SPL", {"X": peer}, sorted(set(references) - {author}))
            for author, peer in zip(references, peers, strict=True)
        ]
        printed = perl(
            "-n4", "-w1.2", "-m", "-2", 4, "-uad", "-r1", random_jobs.write_config(tmp_path, evals)
        )
        rows = [
            [float(x[2:]) for x in line.split()[-3:]] for line in printed.splitlines() if " Eval " in line
        ]
        blocks = [rows[start : start + len(evals)] for start in range(0, len(rows), len(evals))]
        return pytest.approx(
            [sum(part) / len(evals) for block in blocks for part in zip(*block, strict=True)]
        )

    system, humans = scorer.count(split, {topic: Summary.of_text(summary)}), scorer.count_humans(split)
    assert [system[name][0] for name in scorer.names] == scripts_means(["peer"] * len(references))
    assert [humans[name][0] for name in scorer.names] == scripts_means(references)


def test_multilings_official_output_byte_for_byte(real_data, tacbench, tmp_path):
    root, evals = real_data("multiling2011"), []
    runs = list(root.glob("correctedSubmissions/*/English"))
    for id, topic in enumerate(MULTILING_TOPICS, 1):
        peers = {run.parent.name: (run / topic).relative_to(root) for run in runs}
        models = [path.relative_to(root) for path in sorted(root.glob(f"Model Summaries/English/{topic}.*"))]
        evals.append(random_jobs.eval_element(id, root, "SPL", peers, models))
    printed = tacbench("rouge", *MULTILING_FLAGS.split(), random_jobs.write_config(tmp_path, evals))
    assert printed == (root / MULTILING_OUTPUT).read_text()


def test_the_multiling_preset_gives_the_official_score_of_every_topic(real_data):
    root = real_data("multiling2011")
    split, scorer = (
        load("corpus", "multiling2011", {"path": str(root)}).splits["test"],
        load("scorer", "multiling2011", {}),
    )
    ids, ours = [topic.id for topic in split.topics], set()
    for run in split.gold.submissions:
        counts = scorer.count(split, {id: Summary.of_text(text) for id, text in run.summaries.items()})
        for name, (number, topic) in product(["1", "2", "SU4"], enumerate(MULTILING_TOPICS, 1)):
            r, p, f = (
                counts[f"rouge_{name.lower()}_{x}"][ids.index(topic)] for x in ("recall", "precision", "f1")
            )
            ours.add(f"{run.id} ROUGE-{name} Eval {number}.{run.id} R:{r:.5f} P:{p:.5f} F:{f:.5f}")
    assert len(ours) == 300
    assert ours == {line for line in (root / MULTILING_OUTPUT).read_text().splitlines() if " Eval " in line}
