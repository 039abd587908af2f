"""What a user's text becomes in the files of a report."""

import csv
import json

from lxml import html

NAME = "=<i>$x_1&"


def test_the_page_stands_alone_and_names_no_folder(tacbench, tmp_path):
    tacbench("run", "system=overlap", "corpus=sample_rte5", "ablate=true", f"out={tmp_path}/out")
    text = (tmp_path / "out/index.html").read_text()
    page = html.fromstring(text)
    assert not page.xpath("//script | //link | //*[@src]")
    assert str(tmp_path) not in text
    charts = " ".join(svg.text_content() for svg in page.xpath("//svg"))
    assert "What each component adds" in charts and "Entailment threshold" in charts


def test_markup_in_ids_and_names_stays_text(tacbench, tmp_path):
    rows = [{"id": NAME, "system": name, "summary": "a b c", "references": ["a b"]} for name in (NAME, "b")]
    (tmp_path / "runs.jsonl").write_text("\n".join(map(json.dumps, rows)))
    tacbench("score", "runs.jsonl", "out=out")
    page = html.parse(tmp_path / "out/index.html")
    assert not page.xpath("//i") and NAME in page.xpath("//td/text()")
    assert r"=\textless{}i\textgreater{}\$x\_1\&" in (tmp_path / "out/tables/ranking.tex").read_text()
    with (tmp_path / "out/by_topic.csv").open() as file:
        assert {row["topic"] for row in csv.DictReader(file)} == {f"'{NAME}"}
