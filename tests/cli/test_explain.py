import re
from collections import Counter

from tacbench.reporting.explanation.summaries import sentence_hits

PAIRS = """id,text,hypothesis,label
a,The firm bought a farm.,The firm purchased a farm.,YES
b,The dam broke.,The dam broke.,YES
c,Rain fell on the town.,Aid reached Lima.,NO
d,The river flooded the road.,The road flooded the river.,NO
"""
OWN = ("corpus=rte_pairs", "corpus.test=pairs.csv", "system.threshold=0.9")


def test_mistakes_are_listed_and_nothing_else(tacbench, tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS)
    printed = tacbench("explain", "system=overlap", *OWN)
    assert re.findall(r"^(\w): gold is", printed, re.MULTILINE) == ["a", "d"]


def test_a_pair_shows_its_rule_and_resource(tacbench, tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS)
    switches = "system.verbocean=false", "system.world_knowledge=false"
    printed = tacbench("explain", "system=pkutm_rte", *switches, *OWN, "--id", "a")
    assert re.search(r"^purchase\w* +b\w+ +synonym +wordnet", printed, re.MULTILINE | re.IGNORECASE)


def test_two_runs_show_what_flips(tacbench, tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS)
    (tmp_path / "one.txt").write_text("a YES\nb YES\nc YES\nd NO\n")
    (tmp_path / "two.txt").write_text("a NO\nb YES\nc NO\nd YES\n")
    printed = tacbench("explain", "one.txt", "two.txt", "--gold", "pairs.csv")
    assert "3 of 4 decisions flip" in printed
    assert "Only one is right on 2, and only two on 1." in printed


def test_summaries_come_worst_first_with_their_sources(tacbench):
    printed = tacbench("explain", "system=lead", "corpus=sample_tac2010")
    scores = [float(score) for score in re.findall(r"^D\S+ +(\d+\.\d\d) ", printed, re.MULTILINE)]
    assert len(scores) == 4 and scores == sorted(scores)
    assert re.search(r"^[A-Z_]+\d+\.\d+:1 ", printed, re.MULTILINE)


def test_an_unknown_id_gets_examples(tacbench):
    assert "ids are like" in tacbench(
        "explain", "system=overlap", "corpus=sample_rte5", "--id", "x", fails=True
    )


def test_a_repeated_bigram_hits_only_as_often_as_a_reference_has_it():
    reference = Counter({("a", "b"): 1, ("b", "c"): 1})
    assert sentence_hits([["a", "b", "c"], ["a", "b"]], [reference], 2) == [["a b c"], []]


def test_an_unsupported_sentence_is_marked_where_it_stands(tacbench, tmp_path):
    (tmp_path / "test.csv").write_text("id,document\nt,The mayor signed the bill. Work starts in May.\n")
    (tmp_path / "mine.csv").write_text(
        "id,prediction\nt,The mayor signed the bill. Nine owls fled Lima. Work starts in May.\n"
    )
    printed = tacbench(
        "explain", "mine.csv", "corpus=jsonl", "corpus.test=test.csv", "scorer=faithfulness_words"
    )
    assert "The mayor signed the bill. [unsupported: Nine owls fled Lima.] Work starts in May." in printed


def test_a_summary_is_explained_as_it_was_scored(tacbench, tmp_path):
    (tmp_path / "test.csv").write_text("id,document,reference\nt,The mayor signed it.,The mayor signed.\n")
    (tmp_path / "mine.csv").write_text("id,prediction\nt,<think>Owls.</think>The mayor signed.\n")
    printed = tacbench("explain", "mine.csv", "corpus=jsonl", "corpus.test=test.csv")
    assert "The mayor signed." in printed and "Owls" not in printed
