import json
import threading
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path
from sqlite3 import connect

import pandas as pd
import pytest

import tacbench as tb
from tacbench.errors import TacbenchError
from tacbench.llm.access import Access
from tacbench.model import Document, Label, Topic
from tacbench.running.recipe import Recipe
from tacbench.support.cache import ContentCache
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


@pytest.mark.parametrize(
    "failure",
    [
        error(429, "busy"),
        error(500, "busy"),
        error(200, "Provider returned error", code=502),
        {"error": "overloaded"},
        completion("Yes", "error"),
        completion("Yes", "abort"),
        completion("", None),
        {"choices": [completion("Yes")["choices"][0] | {"error": {"code": 502, "message": "lost"}}]},
        {"choices": [{"message": None}]},
        b'{"choices": [{"message": {"content": "Yes',
        b"\n \n",
    ],
)
def test_a_failure_is_asked_again_and_never_cached(server, failure):
    server.reply = lambda request: failure
    with pytest.raises(TacbenchError, match=r"try again later|wait"):
        server.llm(retries=0).judge(PAIRS[:1])
    server.reply = lambda request: completion("No") if server.requests[3:] else failure
    assert server.llm().judge(PAIRS[:1])[0].label is Label.NO_ENTAILMENT
    assert len(server.requests) == 4


def test_a_connection_that_breaks_is_made_again(server):
    def reply(request):
        server.reply_headers = {} if server.requests[1:] else {"Content-Length": "9999"}
        return completion("No" if server.requests[1:] else "Yes")

    server.reply = reply
    assert server.llm().judge(PAIRS[:1])[0].label is Label.NO_ENTAILMENT


def test_the_back_off_outlasts_a_minutes_quota_or_is_the_servers_own(server):
    server.reply = lambda request: completion("Yes") if server.waited > 90 else error(429, "slow down")
    assert server.llm().judge(PAIRS[:1])[0].score == 1
    server.reply_headers, server.waited, server.requests = {"Retry-After": "50"}, 0, []
    server.llm().judge(PAIRS[1:2])
    assert (server.waited, len(server.requests)) == (100, 3)


def test_of_release_0_2_0s_cache_the_answers_are_served_and_the_failures_are_not(server):
    llm, cache = server.llm(logprobs=False), ContentCache("llm-1", dict)
    for pair, ending in zip(PAIRS, ["stop", "error", "abort"], strict=False):
        messages = [{"role": "user", "content": llm.about_pair(pair, False)[0]}]
        request = {"temperature": 0.0, "max_tokens": 1024, "model": "mock", "messages": messages}
        cache.save({json.dumps([server.url, request], sort_keys=True): completion("No", ending)})
    assert [judgement.score for judgement in llm.judge(PAIRS[:3])] == [0, 1, 1]


@pytest.mark.parametrize(
    "change", [{"model": "other"}, {"base_url": "/other"}, {"revision": 2}, {"seed": 1}, {"temperature": 1}]
)
def test_an_answer_is_cached_for_one_server_model_and_sample(server, change):
    own = {"base_url": server.url, "model": "mock"}
    other = own | change | {"base_url": server.url + change.get("base_url", "")}
    Llm(**own).judge(PAIRS[:1])
    server.reply = lambda request: completion("No")
    assert [Llm(**settings).judge(PAIRS[:1])[0].score for settings in (other, own, other)] == [0, 1, 0]
    assert len(server.requests) == 2


def test_each_seed_is_a_sample_even_where_the_server_takes_none(server, tacbench):
    tacbench("run", "-m", *RUN[1:], *server.overrides, "system.temperature=0.8", "system.seed=0,1,2")
    counts = Counter(request["seed"] for request in server.requests)
    assert counts == dict.fromkeys([0, 1, 2], counts[0])
    server.reply = lambda r: error(400, 'Unknown name "seed"') if "seed" in r else completion("No")
    assert (llm := server.llm(seed=3)).judge(PAIRS[:1])[0].score == 0
    assert llm.take_tallies()["requests without a seed, which the server rejects"] == 1


def test_the_total_of_all_splits_folds_and_repeats_comes_first(server, tacbench, caplog):
    tacbench("run", "corpus=sample_rte5", *server.overrides, "system.shots=1", "repeats=2")
    assert caplog.messages[0].startswith(f"In all, {len(server.requests)} requests")
    assert Counter(request["seed"] for request in server.requests) == {0: 96, 1: 96}


def test_the_requests_are_announced_before_the_first(server, caplog):
    server.reply = lambda request: completion("Yes" if "Asking" in caplog.text else "No")
    llm = server.llm(prompt="{text} {hypothesis}...")  # 20 characters
    assert llm.judge(PAIRS[:1])[0].score == 1
    llm.judge([*PAIRS, *PAIRS])
    llm.judge(PAIRS)
    _, second = caplog.messages
    assert second.endswith("5 requests with about 25 input tokens; the cache has 1 more")


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (error(429, "slow down"), r"429 \(slow down\); wait"),
        (error(500, "out of\nmemory"), r"500 \(out of memory\)"),
        (error(400, "the request exceeds the available context size"), "max_input_words"),
        ((307, b""), "answered 307"),
        (b"<html>Welcome</html>", "other than a chat completion"),
        ({"choices": []}, "only a part of its reply"),
        (error(403, "This key is disabled"), "This key is disabled"),
        (error(401, "No key"), "system.api_key_env=NAME"),
        (error(429, "No credit", code="insufficient_quota"), "account's quota"),
        (error(400, "Unsupported parameter: 'max_tokens'"), "temperature=null system.max_tokens=null"),
        (error(400, "'temperature' does not support 0"), "temperature=null system.max_tokens=null"),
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
        server.llm().judge(PAIRS[:1])
    assert server.waited < 5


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


@pytest.mark.parametrize(
    "reply",
    [
        {"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]},
        error(403, "This model requires moderation. Your input was flagged.", code=403),
        (400, [{"error": {"message": "Against the content policy"}}]),
    ],
)
def test_a_filtered_text_is_a_counted_refusal(server, reply):
    server.reply = lambda request: reply if "Text 1" in asked(request) else completion("Yes")
    llm = server.llm()
    assert [judgement is None for judgement in llm.judge(PAIRS[:3])] == [False, True, False]
    assert llm.take_tallies()["refusals"] == 1


@pytest.mark.parametrize("text", ['"I cannot help you," said Ann.', "I can't answer, the mayor said."])
def test_a_summary_is_read_from_its_parts_and_may_quote_a_refusal(server, text):
    parts = [{"type": "thinking", "thinking": [{"text": "Hm."}]}, {"type": "text", "text": f"{text}<|end|>"}]
    server.reply, llm = lambda request: completion(parts), server.llm()
    assert llm.summarize(TOPIC).text == text
    assert llm.take_tallies()["end tokens removed"] == 1


def test_a_server_that_gives_fewer_alternatives_is_asked_for_those(server):
    answer = completion("Yes")
    rivals = [{"token": "Yes", "logprob": -1}, {"token": "No", "logprob": -1}]
    answer["choices"][0]["logprobs"] = {"content": [{"token": "Yes", "top_logprobs": rivals}]}
    too_many = error(400, "Invalid value for 'top_logprobs': must be less than or equal to 5.")
    server.reply = lambda request: too_many if request["top_logprobs"] > 5 else answer
    assert [judgement.score for judgement in server.llm().judge(PAIRS)] == [0.5] * 6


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
    server.overrides += ("system.api_key_env=OPENAI_API_KEY",)
    server.reply = lambda request: completion(f"Yes. You sent {KEY}")
    printed = tacbench(*RUN, *server.overrides)
    assert {headers["Authorization"] for headers in server.headers} == {f"Bearer {KEY}"}
    for status in (401, 403):
        server.reply = lambda request, status=status: error(status, f"{KEY} is wrong")
        printed += tacbench(*RUN, *server.overrides, "system.max_tokens=9", fails=True)
    assert "You sent" in everything_written(tmp_path)
    assert KEY not in printed + everything_written(tmp_path)


@pytest.mark.parametrize("words", [[], ["system.api_key_env=null"], ["system.api_key_env=UNSET_KEY"]])
def test_no_secret_is_sent_unless_it_is_named(server, tacbench, monkeypatch, words):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    tacbench(*RUN, *server.overrides, *words)
    server.llm().judge(PAIRS[:1])
    assert server.headers
    assert not any("Authorization" in headers or KEY in str(headers) for headers in server.headers)


def test_openais_key_is_for_its_own_addresses(monkeypatch):
    """No request is made."""
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for url in ("https://api.openai.com/v1", "https://eu.api.openai.com/v1/"):
        assert Access(url, "auto").headers()["Authorization"] == f"Bearer {KEY}"
    for url in (
        "http://api.openai.com",
        "https://api.openai.com.example",
        "https://a.example/api.openai.com",
    ):
        assert not Access(url, "auto").headers()


def test_the_default_in_a_config_of_release_0_2_0_names_no_key():
    named = {"_target_": "tacbench.systems.Llm", "api_key_env": "OPENAI_API_KEY"}
    assert Recipe.from_json(named).settings["api_key_env"] == "OPENAI_API_KEY"
    assert Recipe.from_json(named | {"history_prompt": ""}).settings["api_key_env"] == "auto"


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
