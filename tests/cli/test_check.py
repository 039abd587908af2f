import re
import shutil
from pathlib import Path

from tacbench import load_corpus


def test_a_damaged_copy_is_named(tacbench, real_data, monkeypatch, tmp_path):
    shutil.copytree(real_data("names"), tmp_path / "data/names", copy_function=shutil.copyfile)
    monkeypatch.setenv("TACBENCH_DATA", str(tmp_path / "data"))
    printed = tacbench("check")
    assert re.search(r"^names +whole", printed, re.M) and re.search(r"^rte6 +missing", printed, re.M)
    (tmp_path / "data/names/male.txt").write_text("Aaron\n")
    assert "not whole: names" in tacbench("check", fails=True)


def test_one_corpus_is_read_through(tacbench):
    assert re.search(r"whole +dev: 4 topics", tacbench("check", "sample_rte6"))


def test_an_absent_corpus_says_where_to_put_it(tacbench):
    assert "$TACBENCH_DATA/rte7" in tacbench("check", "rte7", fails=True)


def test_a_folder_named_like_a_corpus_is_no_run(tacbench):
    Path("sample_rte6").mkdir()
    assert "whole" in tacbench("check", "sample_rte6")


def test_every_problem_of_a_run_on_pairs_is_named_without_gold(tacbench):
    Path("test.csv").write_text("id,text,hypothesis\n" + "".join(f"p{n},A.,B.\n" for n in range(1, 6)))
    corpus = ["corpus=rte_pairs", "corpus.test=test.csv"]
    Path("good.txt").write_text("".join(f"p{n} YES\n" for n in range(1, 6)))
    assert "good has no problems" in tacbench("check", "good.txt", *corpus)
    Path("bad.txt").write_text("p1 YES\np1 NO\np2 MAYBE\np3 SURELY\np8 NO\np9 NO\n")
    printed = tacbench("check", "good.txt", "bad.txt", *corpus, fails=True)
    for problem in (
        "1 of 2 runs",
        "no pair 'p8', 'p9'",
        "id 'p1'",
        "'MAYBE', 'SURELY'",
        "wrong: 'p4', 'p5';",
    ):
        assert problem in printed


def test_empty_and_overlong_summaries_are_named(tacbench):
    Path("test.csv").write_text("id,article\n" + "".join(f"{id},A text.\n" for id in "abcd"))
    Path("run.csv").write_text("id,prediction\na,One two three.\nb, \nc,One two three four.\nx,One.\n")
    corpus = ["corpus=jsonl", "corpus.test=test.csv"]
    printed = tacbench("check", "run.csv", *corpus, "corpus.max_words=3", fails=True)
    for problem in (
        "no topic 'x'",
        "summaries: 'd'",
        "1 empty summary: 'b'",
        "3 words, the longest with 4: 'c'",
    ):
        assert problem in printed
    Path("run.txt").write_text(f"{'word ' * 300}\n" * 4)
    assert "no problems" in tacbench("check", "run.txt", *corpus)  # nobody stated a limit


def test_every_problem_of_a_search_run_is_named(tacbench):
    topic = load_corpus("sample_rte6").splits["test"].topics[0]
    first, document = topic.hypotheses[0], topic.documents[0]
    other = next(
        f'<text doc_id="{own.id}" s_id="{own.passage_id(p)}"/>'
        for d, own in enumerate(topic.documents)
        for p in range(len(own.passages))
        if (d, p) not in first.candidates
    )
    texts = f'<text doc_id="{document.id}" s_id="999"/>{other}'
    body = f'<TOPIC t_id="{topic.id}"><H h_id="{first.id}">{texts}</H><H h_id="x"/></TOPIC><TOPIC t_id="y"/>'
    Path("run.xml").write_text(f"<entailment_corpus>{body}</entailment_corpus>")
    printed = tacbench("check", "run.xml", "corpus=sample_rte6", fails=True)
    for problem in (
        "sentence 999",
        "is no candidate",
        "hypothesis x",
        "topic y",
        "omits 37 of 38 hypotheses",
    ):
        assert problem in printed
