"""The examples of docs/from-other-tools.md run, and give the numbers of the tool that they stand for."""

import re
import shlex

import pandas as pd
import pytest
from rouge_score.rouge_scorer import RougeScorer

from tests.scoring.rouge.random_jobs import eval_element, write_config
from tests.test_docs import ROOT, blocks

PAGE = ROOT / "docs/from-other-tools.md"


@pytest.fixture
def example():
    names = {}
    for block in blocks(PAGE, "python"):
        exec(block, names)
    return names


def command(word):
    return shlex.split(next(block for block in blocks(PAGE, "sh") if word in block))[1:]


def mean_of(measure, folder):
    return pd.read_csv(next(folder.rglob("scores.csv"))).set_index("measure").value[measure]


def test_the_command_for_rouge_score(example, tacbench, tmp_path):
    for name in ("summaries", "references"):
        (tmp_path / f"{name}.txt").write_text("\n".join(text.replace("\n", "<n>") for text in example[name]))
    tacbench(*command("rouge_score"), "out=out")
    scorer = RougeScorer(["rougeLsum"], use_stemmer=True)
    theirs = pd.Series(
        each["rougeLsum"].fmeasure for each in map(scorer.score, example["references"], example["summaries"])
    )
    assert mean_of("rougeLsum_f1", tmp_path / "out") == pytest.approx(theirs.mean(), abs=1e-4)


def test_the_calls_for_pyrouge(example, perl, tacbench, tmp_path):
    evals = []
    for number, texts in enumerate(zip(example["summaries"], example["references"], strict=True)):
        files = [f"{side}/{number}_{side}.txt" for side in ("decoded", "reference")]
        for file, text in zip(files, texts, strict=True):
            (tmp_path / file).parent.mkdir(exist_ok=True)
            (tmp_path / file).write_text(text)
        evals.append(eval_element(number, tmp_path, "SPL", {"1": files[0]}, files[1:]))
    arguments = ["-d", *command("rouge_conf.xml")[1:-1], write_config(tmp_path, evals)]
    printed = perl(*arguments)
    assert tacbench("rouge", *arguments) == printed

    ours = example["pyrouge_scores"].filter(like="_f1")
    assert ours.T.to_numpy().ravel().tolist() == [*map(float, re.findall(r" F:(\S+)", printed))]
    tacbench(*command("decoded"), "out=out")
    assert mean_of("rouge_l_f1", tmp_path / "out") == pytest.approx(ours.rouge_l_f1.mean(), abs=1e-4)
