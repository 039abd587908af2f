"""Against a real server. It needs llama.cpp's llama-server on the PATH."""

import shutil
import socket
import subprocess
import time
from http.client import HTTPConnection

import pytest

import tacbench as tb
from tacbench.errors import TacbenchError
from tacbench.model import Label, Topic
from tacbench.systems import Llm

TEXT, HYPOTHESIS = "A woman is playing the violin in a park.", "A woman is making music."


@pytest.fixture(scope="module")
def base_url(tmp_path_factory):
    if not shutil.which("llama-server"):
        pytest.skip("needs llama-server; see docs/systems/llm.md")
    for module in ("gguf", "torch"):
        pytest.importorskip(module)
    from tests.llm.gguf_file import write

    write(file := tmp_path_factory.mktemp("llama") / "model.gguf")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = f"llama-server --host 127.0.0.1 --port {port} --ctx-size 512 --parallel 1 --threads 1 --model"
    with subprocess.Popen(
        [*command.split(), file], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            while not is_ready(port):
                assert process.poll() is None
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()
            file.unlink()


def is_ready(port):
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    except ConnectionError:
        return False
    finally:
        connection.close()


@pytest.fixture
def llm(base_url, monkeypatch, tmp_path):
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path))
    return Llm(base_url=base_url, model="smollm2", max_tokens=12)


def test_the_score_and_the_tokens_are_those_of_the_model_in_transformers(llm):
    from transformers import AutoModelForCausalLM, AutoTokenizer

    from tests.llm.gguf_file import MODEL

    (pair,) = Topic.of_pair("1", TEXT, HYPOTHESIS).pairs()
    (judgement,) = llm.judge([pair])
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    messages = [{"role": "user", "content": llm.about_pair(pair, three_way=False)[0]}]
    encoded = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt")
    logits = AutoModelForCausalLM.from_pretrained(MODEL, dtype="float32")(**encoded).logits[0, -1]
    yes, _ = logits[tokenizer.convert_tokens_to_ids(["Yes", "No"])].softmax(0).tolist()
    assert judgement.score == pytest.approx(yes, abs=0.02)
    assert judgement.label is (Label.ENTAILMENT if yes > 0.5 else Label.NO_ENTAILMENT)
    assert llm.take_tallies()["input tokens"] == encoded["input_ids"].shape[1]


def test_it_summarizes(llm):
    assert "violin" in tb.summarize(TEXT, llm, max_words=20).text


def test_a_text_beyond_the_context_is_refused(llm):
    with pytest.raises(TacbenchError, match="longer context"):
        tb.entail(TEXT * 100, HYPOTHESIS, llm)
