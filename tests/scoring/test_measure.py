import pytest

from tacbench.scoring.measure import label_of


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("rouge_su4_precision", "ROUGE-SU4 P"),
        ("rougeLsum_f1", "ROUGE-Lsum F1"),
        ("rouge2_recall", "ROUGE-2 R"),
        ("bertscore_f0.5", "BERTScore F0.5"),
        ("average_precision", "Average precision"),
        ("novel_2grams", "Novel 2-grams"),
    ],
)
def test_a_measure_is_labelled_as_papers_print_it(name, label):
    assert label_of(name) == label
