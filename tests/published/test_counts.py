"""`check` sets a copy beside the papers' counts."""

from tests.data_readers import nist_releases as nist
from tests.data_readers.test_faulty_copies import DAMAGE, damaged
from tests.data_readers.test_pair_xml import pairs
from tests.data_readers.test_search_folders import SET
from tests.data_readers.writing import below, written


def rte5(folder, contradictions):
    labels = ["ENTAILMENT"] * 300 + ["CONTRADICTION"] * contradictions + ["UNKNOWN"] * (300 - contradictions)
    files = {"rte5_dev.xml": pairs(*labels), "rte5_test.xml": pairs(*labels, text="It held.")}
    return "corpus=rte5", f"corpus.path={written(folder, files)}"


def test_a_whole_copy_agrees_and_another_does_not(tacbench, tmp_path):
    assert "90 contradicting pairs, as in Iftene" in " ".join(tacbench("check", *rte5(tmp_path, 90)).split())
    message = tacbench("check", *rte5(tmp_path, 89), fails=True)
    assert "4 faults" in message and "dev split has 211 unknown pairs, not 210" in message


def test_a_copy_with_two_labels_is_not_faulted_for_lacking_the_third(tacbench, tmp_path):
    assert "contradicting" not in tacbench("check", *rte5(tmp_path, 89), "corpus.ways=2")


def test_an_incomplete_copy_is_still_counted_and_can_be_accepted(tacbench, tmp_path):
    copy = f"corpus.path={written(tmp_path, below('dev', SET) | below('test', SET))}"
    message = tacbench("check", "corpus=rte6", copy, fails=True)
    assert all(
        part in message for part in ("1 topics, not 10", "2 pairs, not 15,955", "1 entailing pairs, not 897")
    )
    assert "15,955" not in tacbench("check", "corpus=rte6_novelty", copy, fails=True)
    assert "15,955" in tacbench("check", "corpus=rte6", copy, "corpus.expected=null")


def test_a_doubtful_count_is_no_fault(tacbench, tmp_path):
    message = tacbench(
        "check", "corpus=duc2005", f"corpus.path={written(tmp_path, nist.duc2005())}", fails=True
    )
    assert "\n- the test split has 1 submitted runs, not 32" in message
    assert "\nthe test split has 1 topics with pyramids, not 26" in message


def test_check_lists_the_faults_that_stop_no_run(tacbench, tmp_path):
    parts = list(DAMAGE)[:4]
    message = tacbench(
        "check", "corpus=sample_tac2010", f"corpus.path={damaged(tmp_path, *parts)}", fails=True
    )
    assert "4 faults" in message and all(part in message for part in parts)
