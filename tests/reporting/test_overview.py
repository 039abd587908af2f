"""`tacbench score` on a folder of runs, and its page in a browser."""

import json
import re
import shutil
from pathlib import Path

import pandas as pd
import pytest
from lxml import html

import tacbench as tb
from tacbench.cli import main
from tacbench.reporting.render.local_paths import path_hider

HOSTILE = "<img src=x onerror=document.title=1>$a_1$"
LONG = "a_run_with_a_very_long_name_" * 3
KEPT = {
    "best": 9,
    "twin": 9,
    HOSTILE: 6,
    LONG: 5,
    "run10": 4,
    "run9": 2,
    "plain": 1,
}  # words of the reference
TOPICS = 30


def reference(topic):
    return " ".join(f"secret{topic}word{n}" for n in range(9 + topic % 3))


def write_lines(path, rows):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private place")
    topics = [
        {"id": f"t{n}", "documents": ["Text."], "references": [reference(n)], "genre": "ab"[n % 2]}
        for n in range(TOPICS)
    ]
    write_lines(folder / "hidden/gold.jsonl", topics)
    for name, size in KEPT.items():
        rows = [{"id": f"t{n}", "summary": " ".join(reference(n).split()[:size])} for n in range(TOPICS)]
        write_lines(folder / f"inbox/{name}.jsonl", rows[: TOPICS - (name == "run9")])
    write_lines(folder / "inbox/stranger.jsonl", [{"id": "t99", "summary": "So."}])
    (folder / "inbox/cut.jsonl").write_text('{"id": "t1", "summ')
    (folder / "teams.csv").write_text(
        "run,team,kind\nrun10,Red,\nbest.jsonl,Red,\ntwin,Blue,\nplain,,baseline\n"
    )
    corpus = ["corpus=jsonl", f"corpus.test={folder}/hidden/gold.jsonl", "breakdowns=genre"]
    settings = [f"teams={folder}/teams.csv", "title=Dams, <b>2027</b> (final)", f"out={folder}/site"]
    assert main(["score", f"{folder}/inbox", *corpus, *settings]) == 1
    return folder


def table(task, name):
    return pd.read_csv(task / f"site/tables/{name}.csv").fillna("")


def test_runs_are_ranked_grouped_and_measured_for_length(task):
    ranking = table(task, "ranking")
    assert list(ranking.variant) == list(KEPT) and list(ranking["rank"]) == [1, 1, 3, 4, 5, 6, 7]
    assert list(ranking.group) == list("aabcdef")
    assert list(ranking.words) == list(KEPT.values())
    assert list(ranking.kind) == [""] * 6 + ["baseline"]


def test_each_team_has_its_best_run(task):
    assert table(task, "teams")[["team", "rank", "variant", "runs"]].values.tolist()[:3] == [
        ["Red", 1, "best", 2],
        ["Blue", 1, "twin", 1],
        [HOSTILE, 3, HOSTILE, 1],
    ]
    assert "plain" not in list(table(task, "teams").variant)


def test_the_page_gives_the_causes_but_no_reference_or_folder(task):
    text = (task / "site/index.html").read_text()
    page = html.fromstring(text)
    causes = {
        row[0].text: row[1].text for row in page.xpath("//details[contains(summary, 'Broken')]//tbody/tr")
    }
    assert list(causes) == ["cut", "stranger"] and re.match(
        r"stranger\.jsonl, line 1: .*t99", causes["stranger"]
    )
    assert not re.search("secret|private|hidden|inbox|pytest", text)
    assert not page.xpath("//*[@src or @href] | //link")


@pytest.mark.parametrize(
    ("teams", "message"),
    [
        ("run,team\nbest,A\nbest,B\n", "line 3: gives run best a second team"),
        ("run,team,kind\nbest,A,robot\n", "unknown kind 'robot'"),
    ],
)
def test_a_wrong_table_of_teams_is_named(task, tmp_path, teams, message):
    (tmp_path / "teams.csv").write_text(teams)
    with pytest.raises(tb.TacbenchError, match=message):
        tb.score(
            task / "inbox/best.jsonl",
            tb.read_topics(task / "hidden/gold.jsonl"),
            teams=tmp_path / "teams.csv",
        )


def test_sentence_marks_add_nothing_to_a_length():
    corpus = tb.read_topics(pd.DataFrame({"document": ["Text."], "reference": ["It broke."]}))
    assert list(tb.score({"marked": ["<s> It broke. </s><n>Aid came."]}, corpus).ranking.words) == [4]


def test_a_stated_limit_needs_no_column_of_lengths(task):
    corpus = tb.read_topics(task / "hidden/gold.jsonl", max_words=9)
    assert "words" not in tb.score(task / "inbox/best.jsonl", corpus).ranking


def test_where_less_is_better_the_least_is_first():
    ranking = tb.score(
        ["lead", "first_sentences"], "sample_tac2010", "repetition", measure="repeated_words"
    ).ranking
    assert ranking.repeated_words[0] < ranking.repeated_words[1] and ranking.group[0].startswith("a")


@pytest.mark.parametrize(
    ("inputs", "text", "shown"),
    [
        (["../in box"], "../in box/red/run.txt, line 2: bad", "red/run.txt, line 2: bad"),
        (["keep/gold.csv"], "Read keep/gold.csv.", "Read gold.csv."),
        (["x/a/run.txt", "x/b/run.txt"], "run (x/b/run.txt)", "run (b/run.txt)"),
        ([], "model:/opt/models/large|idf:no", "model:.../large|idf:no"),
        (["a"], "alpha/beta, and/or </b> https://x.org/y/z", "alpha/beta, and/or </b> https://x.org/y/z"),
    ],
)
def test_folders_leave_a_text_and_names_stay(inputs, text, shown):
    assert path_hider([*map(Path, inputs)])(text) == shown


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.mark.parametrize("width", [1280, 360])
def test_the_page_in_a_browser(browser, task, tmp_path, width):
    page, trouble = browser.new_page(viewport={"width": width, "height": 740}), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(error))
    alone = Path(shutil.copy(task / "site/index.html", tmp_path)).as_uri()
    page.on("request", lambda request: request.url == alone or trouble.append(request.url))
    page.goto(alone)
    ranking = page.locator("table").first

    def sorted_by(title):
        ranking.get_by_role("button", name=title).click()
        return ranking.locator("tbody td:first-child").all_inner_texts()

    assert page.title() == page.inner_text("h1") == "Dams, <b>2027</b> (final)"
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("svg").get_by_text("plain (baseline)").is_visible()
    assert sorted_by("ROUGE-L F1") == list(KEPT)
    assert sorted_by("ROUGE-L F1") == [*list(KEPT)[:1:-1], "best", "twin"]
    assert sorted_by("System")[-3:] == ["run9", "run10", "twin"]
    assert sorted_by("Team")[:3] == ["twin", "best", "run10"]  # those without one come last
    assert sorted_by("Rank")[-1] == "plain"
    assert not trouble and not page.locator("img").count()
