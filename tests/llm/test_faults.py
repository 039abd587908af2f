import threading
import zlib
from contextlib import closing
from pathlib import Path
from sqlite3 import connect

import pandas as pd
import pytest

import tacbench as tb
from tacbench.errors import TacbenchError
from tacbench.model import Document, Label, Topic
from tacbench.systems import Llm
from tests.llm.mock_server import completion
from tests.llm.mock_server import server as server

KEY = "sk-made-up-for-this-test"
PAIRS = [pair for n in range(6) for pair in Topic.of_pair(str(n), f"Text {n}.", "It is so.").pairs()]
TOPIC = Topic("t", (Document("d", ("The river flooded the town.",)),))
RUN = "run", "corpus=sample_rte5", "splits=[test]", "baselines=false"


def error(status, message, **fields):
    return status, {"error": {"message": message, **fields}}


def asked(request):
    return request["messages"][-1]["content"]


def everything_written(folder):
    files = [file for file in Path(folder).rglob("*") if file.is_file()]
    with closing(connect(Path(folder, "cache", "llm-1.sqlite"))) as cache:
        cached = [zlib.decompress(value) for (value,) in cache.execute("SELECT value FROM entries")]
    unpacked = [zlib.decompress(file.read_bytes(), 31) for file in files if file.suffix == ".gz"]
    return b"".join([*map(Path.read_bytes, files), *cached, *unpacked]).decode(errors="ignore")


def test_there_is_no_default_server(server, tacbench, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    message = tacbench(*RUN, "system=llm", "system.model=mock", fails=True)
    assert "system.base_url" in message
    assert message.count("\n") == 1
    assert server.llm().resources()
    assert not server.requests


@pytest.mark.parametrize("status", [429, 500])
def test_a_passing_fault_is_retried(server, status):
    server.reply = lambda request: completion("No") if server.requests[2:] else error(status, "busy")
    assert server.llm().judge(PAIRS[:1])[0].label is Label.NO_ENTAILMENT


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (error(429, "slow down"), r"429 \(slow down\); wait"),
        (error(500, "out of\nmemory"), r"500 \(out of memory\)"),
        (error(400, "the request exceeds the available context size"), "max_input_words"),
        ((307, b""), "answered 307"),
        (b"<html>Welcome</html>", "other than a chat completion"),
        (b"", "other than a chat completion"),
        ({"choices": []}, "other than a chat completion"),
        ({"choices": [{"message": None}]}, "other than a chat completion"),
    ],
)
def test_a_lasting_fault_is_one_line_and_a_rerun_asks_only_for_the_rest(server, reply, message):
    server.reply = lambda request: reply if "Text 4" in asked(request) else completion("Yes")
    llm = server.llm(concurrency=1, retries=1)
    with pytest.raises(TacbenchError, match=message) as raised:
        llm.judge(PAIRS)
    assert "\n" not in str(raised.value)
    assert sum("Text 4" in asked(request) for request in server.requests) <= 2  # and no redirect is followed
    server.reply, server.requests = lambda request: completion("No"), []
    assert [judgement.score for judgement in llm.judge(PAIRS)][:5] == [1, 1, 1, 1, 0]
    assert len(server.requests) <= 2


def test_a_server_that_hangs_or_is_down_is_named(server):
    released = threading.Event()
    server.reply = lambda request: released.wait(5)
    with pytest.raises(TacbenchError, match=r"did not answer in 0\.05 s"):
        server.llm(timeout=0.05, retries=0).judge(PAIRS)
    released.set()
    server.shutdown()
    server.server_close()
    with pytest.raises(TacbenchError, match=f"{server.url} cannot be reached"):
        server.llm(retries=0).judge(PAIRS)


def test_a_bad_answer_is_counted_and_is_never_a_label(server):
    replies = [
        completion("It depends."),
        completion(None),
        completion("Yes, because", "length"),
        completion(None, refusal="No."),
        error(400, "filtered", code="content_filter"),
        completion("Yes"),
    ]
    server.reply = lambda request: next(r for n, r in enumerate(replies) if f"Text {n}" in asked(request))
    frame = pd.DataFrame({"text": [p.text for p in PAIRS], "hypothesis": "It is so.", "label": "entailment"})
    (llm := server.llm()).judge(PAIRS)  # whose counts are not the report's
    report = tb.compare({"llm": llm}, tb.read_pairs(frame))
    assert report.scores.query("measure == 'accuracy'").value.item() == pytest.approx(1 / 6)
    for count in ("2 unreadable answers", "1 answers cut off", "2 refusals", "5,000 input tokens"):
        assert count in " ".join(str(report).split())


def test_a_run_with_no_readable_answer_scores_nothing(server, tacbench):
    server.reply = lambda request: completion("Hm.")
    printed = tacbench(*RUN, *server.overrides)
    assert "unreadable answers" in printed
    assert " 0.00 " in printed


def test_a_refused_summary_is_empty_and_a_cut_one_is_counted(server):
    llm = server.llm()
    server.reply = lambda request: completion("I'm sorry, but I can't help with that.")
    assert llm.summarize(TOPIC).text == ""
    assert llm.take_tallies()["refusals"] == 1
    server.reply, llm = lambda request: completion("It flooded. Then the", "length"), server.llm(max_tokens=5)
    assert llm.summarize(TOPIC).text == "It flooded.\nThen the"
    assert llm.take_tallies()["answers cut off at max_tokens"] == 1


def test_a_server_that_refuses_log_probabilities_is_asked_without(server):
    server.reply = lambda r: error(400, "logprobs is not supported") if "logprobs" in r else completion("Yes")
    llm = server.llm(concurrency=1)
    assert [judgement.score for judgement in llm.judge(PAIRS)] == [1] * 6
    assert len(server.requests) == 7
    assert llm.take_tallies()["answers scored without log probabilities"] == 6


def test_a_prompt_that_the_server_cuts_is_counted(server):
    llm = server.llm()
    llm.summarize(Topic("t", (Document("d", ("word " * 2_000,)),)))
    assert llm.take_tallies()["prompts that the server seems to have cut"] == 1


def test_the_key_goes_to_the_server_and_nowhere_else(server, tacbench, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    server.reply = lambda request: completion(f"Yes. You sent {KEY}")
    printed = tacbench(*RUN, *server.overrides)
    assert {headers["Authorization"] for headers in server.headers} == {f"Bearer {KEY}"}
    for status in (401, 403):
        server.reply = lambda request, status=status: error(status, f"{KEY} is wrong")
        printed += tacbench(*RUN, *server.overrides, "system.max_tokens=9", fails=True)
    assert "You sent" in everything_written(tmp_path)
    assert KEY not in printed + everything_written(tmp_path)


@pytest.mark.parametrize("variable", [None, "UNSET_KEY"])
def test_another_servers_key_is_not_sent(server, monkeypatch, variable):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(name, KEY)
    server.llm(api_key_env=variable).judge(PAIRS[:1])
    assert KEY not in str(server.headers[0])


def test_a_secret_in_a_setting_is_refused_and_written_nowhere(server, tacbench, tmp_path):
    secret_urls = server.url.replace("//", f"//me:{KEY}@"), f"{server.url}?key={KEY}"
    for settings in [*({"base_url": url} for url in secret_urls), {"api_key_env": KEY}]:
        with pytest.raises(TacbenchError) as raised:
            Llm(**settings)
        assert KEY not in str(raised.value)
    tacbench(*RUN, *server.overrides)
    sweep = f"system.base_url='{server.url}','{secret_urls[0]}'"
    printed = tacbench("run", "-m", *RUN[1:], "system=llm", "system.model=mock", sweep, fails=True)
    assert KEY not in printed + everything_written(tmp_path)


def test_opening_a_stored_run_makes_no_request(server, tacbench, tmp_path):
    tacbench(*RUN, *server.overrides)
    (run,) = (manifest.parent for manifest in tmp_path.rglob("manifest.json"))
    (tmp_path / "cache" / "llm-1.sqlite").unlink()
    server.requests.clear()
    tacbench("compare", run, run)
    tacbench("score", run, "corpus=sample_rte5")
    tacbench("explain", run)
    assert not server.requests


@pytest.mark.parametrize("summarizes", [False, True])
def test_requests_wait_for_the_server_together(server, summarizes):
    together = threading.Barrier(3, timeout=20)
    server.reply = lambda request: (together.wait(), completion("Yes"))[1]
    texts = [f"Text {n} is long. " * 4_000 for n in range(3)]  # each would fill a unit of work
    if summarizes:
        corpus = tb.read_topics(pd.DataFrame({"document": texts, "summary": "Yes"}))
    else:
        corpus = tb.read_pairs(pd.DataFrame({"text": texts, "hypothesis": "It is.", "label": "entailment"}))
    tb.predict(server.llm(concurrency=3, retries=0), corpus)
    assert len(server.requests) == 3
