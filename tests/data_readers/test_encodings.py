"""A named corpus knows the encodings of its own files."""

import shutil

from tests.data_readers.writing import SAMPLES, corpus, saved, split_of, written


def test_nists_summaries_need_not_be_utf_8(tmp_path):
    shutil.copytree(SAMPLES / "tac2010/test", tmp_path / "tac")
    models = tmp_path / "tac/GuidedSumm2010_eval/ROUGE/models"
    saved(models / "D1093-A.M.100.C.A", "“Café”".encode("cp1252"))
    saved(models / "D1093-A.M.100.C.B", b"Caf\xe9 \x9d")  # a byte that Windows-1252 lacks
    split = corpus("tac2010", path=tmp_path / "tac", dev=None, expected=False).splits["test"]
    references = split.gold.references["D1093C-A"]
    assert (references["A"], references["B"][:4]) == ("“Café”", "Café")


def test_one_czech_article_of_multiling_is_windows_1250(tmp_path):
    text = "Kůň\n3. května 2005\nŽluťoučký kůň běžel."
    written(tmp_path, {"M0068.czech": text, "M0069.czech": text.encode("cp1250")})
    (topic,) = split_of("multiling2011", path=tmp_path, language="czech", expected=None).topics
    assert [document.passages for document in topic.documents] == [("Žluťoučký kůň běžel.",)] * 2
