"""Tiny checkpoints of many kinds, against what transformers gives for one input at a time."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import tacbench as tb
from tacbench.entailment.nli.network import Network
from tacbench.errors import TacbenchError
from tacbench.model import Document, Topic
from tacbench.neural.checkpoint import Checkpoint
from tacbench.scorers import BertScore
from tacbench.systems import Nli, Seq2Seq
from tests.checkpoints import SMALL_NLI
from tests.checkpoints import empty_cache as empty_cache

torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
pytestmark = pytest.mark.usefixtures("empty_cache")

CLASSIFIER, WRITER = "AutoModelForSequenceClassification", "AutoModelForSeq2SeqLM"
WORDS = [f"w{number}" for number in range(300)]
MARKS = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
SIZES = {
    **dict.fromkeys(["hidden_size", "embedding_size", "intermediate_size", "hidden_dim", "d_inner"], 16),
    **dict.fromkeys(["encoder_ffn_dim", "decoder_ffn_dim", "d_ff"], 16),
    **dict.fromkeys(["num_hidden_layers", "decoder_layers", "num_decoder_layers"], 2),
    **dict.fromkeys(["num_attention_heads", "decoder_attention_heads"], 2),
    **dict.fromkeys(["initializer_range", "init_std"], 0.5),
    **{"d_head": 8, "bos_token_id": 0, "pad_token_id": 1, "eos_token_id": 2, "vocab_size": 305},
}
PADDED = ["albert", "bart", "bert", "deberta-v2", "distilbert", "electra", "roberta", "xlm-roberta"]


def tiny(folder, kind, auto_class=CLASSIFIER, in_python=False, **changes):
    """Its tokenizer has a token for each word."""
    if in_python:
        (folder / "vocab.txt").write_text("\n".join(MARKS + WORDS))
        names = dict(
            zip(["cls_token", "pad_token", "sep_token", "unk_token", "mask_token"], MARKS, strict=True)
        )
        tokenizer = transformers.BertJapaneseTokenizer(str(folder / "vocab.txt"), **names)
    else:
        from tokenizers import Tokenizer, models, pre_tokenizers, processors

        inner = Tokenizer(models.WordLevel({word: n for n, word in enumerate(MARKS + WORDS)}, "<unk>"))
        inner.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
        inner.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
        pad = {} if kind == "gpt2" else {"pad_token": "<pad>"}
        tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=inner, eos_token="</s>", **pad)
    tokenizer.save_pretrained(folder)
    labels = {"id2label": {0: "entailment", 1: "neutral", 2: "contradiction"}}
    config = transformers.AutoConfig.for_model(kind, **SIZES | labels | changes)
    config.tokenizer_class = type(tokenizer).__name__
    torch.manual_seed(0)
    network = getattr(transformers, auto_class).from_config(config).eval()
    network.save_pretrained(folder)
    return str(folder), tokenizer, network


def text(size):
    return " ".join(WORDS[:size])


@pytest.mark.parametrize("kind", [*PADDED, "xlnet", "gpt2", "fnet", "convbert"])
def test_a_pair_is_judged_as_it_would_be_alone(tmp_path, kind):
    folder, tokenizer, network = tiny(tmp_path, kind, pad_token_id=None if kind == "gpt2" else 1)
    premises = [text(3), text(4), "w7 </s> w8", "w9 w1 w2", text(9)]
    beliefs = Nli(folder, precision="float32").beliefs(premises, ["w5 w6"] * 5)
    for premise, belief in zip(premises, beliefs, strict=True):
        alone = network(**tokenizer(premise, "w5 w6", return_tensors="pt")).logits[0].softmax(-1).tolist()
        assert belief == pytest.approx(alone[::2], abs=1e-5)


@pytest.mark.parametrize("kind", ["bert", "roberta", "bart", "xlnet", "gpt2", "t5"])
def test_bertscore_takes_any_encoder_and_an_empty_text(tmp_path, kind):
    folder, *_ = tiny(tmp_path, kind, "AutoModel", pad_token_id=None if kind == "gpt2" else 1)
    same, other, _ = BertScore(folder, layer=1).scores([text(5), "w9 w8", ""], [text(5)] * 3)[:, 2]
    assert other < same == pytest.approx(1)
    with pytest.raises(TacbenchError, match="only 2 layers"):
        BertScore(folder, layer=3).scores(["w1"], ["w1"])


@pytest.mark.parametrize("in_python", [True, False])
@pytest.mark.parametrize("size", [40, 56, 57, 97, 300])
def test_the_windows_cover_a_long_text_with_any_tokenizer(tmp_path, in_python, size):
    folder, tokenizer, _ = tiny(tmp_path, "roberta", in_python=in_python, max_position_embeddings=62)
    network = Network(Checkpoint.find(folder, None, "float32", "cpu"))
    windows = [window["input_ids"] for window in network.windows(text(size), "w0")]
    read = {word for window in windows for word in tokenizer.convert_ids_to_tokens(window)}
    assert read - set(MARKS) == set(WORDS[:size])
    assert all(len(window) <= 60 and window[0] == 0 and window[-3:] == [2, 5, 2] for window in windows)
    assert len(network.probabilities([(text(size), "w0")])[0]) == len(windows)
    if not in_python:
        cut = {"truncation": "only_first", "max_length": 60, "stride": 15, "return_overflowing_tokens": True}
        assert windows == tokenizer(text(size), "w0", **cut)["input_ids"]


def test_a_single_output_is_a_probability_once_its_meaning_is_given(tmp_path):
    folder, tokenizer, network = tiny(tmp_path, "bert", id2label={0: "LABEL_0"})
    with pytest.raises(TacbenchError, match=r"single output.*system.labels=\[entailment\]"):
        Nli(folder).resources()
    chance = network(**tokenizer("w1", "w2", return_tensors="pt")).logits.sigmoid().item()
    for label, expected in (("entailment", chance), ("no_entailment", 1 - chance)):
        (belief,) = Nli(folder, labels=[label], precision="float32").beliefs(["w1"], ["w2"])
        assert belief == pytest.approx((expected, 0), abs=1e-5)


def test_a_model_that_cannot_run_is_refused_with_the_cause(tmp_path):
    folder, *_ = tiny(tmp_path, "bert", vocab_size=20)
    with pytest.raises(TacbenchError, match="cannot run this bert model: index out of range"):
        Nli(folder).beliefs([text(50)], ["w1"])
    with pytest.raises(TacbenchError, match=r"cannot load .* AutoModelForSeq2SeqLM"):
        tb.summarize("w1", Seq2Seq(folder))


@pytest.mark.parametrize("in_python", [True, False])
@pytest.mark.parametrize("settings", [{"min_new_tokens": 9, "max_new_tokens": 9}, {"min_new_tokens": 20}])
def test_what_bart_leaves_unread_or_unfinished_is_counted(tmp_path, in_python, settings):
    folder, *_ = tiny(tmp_path, "bart", WRITER, in_python, max_position_embeddings=64)
    system = Seq2Seq(folder, **settings)
    system.summarize(Topic("t", (Document("d", (text(300),)),)))
    tallies = system.take_tallies()
    assert tallies["outputs cut off at the token limit"] == 1
    assert 45 <= tallies["source words read"] == 300 - tallies["source words not read"] <= 62


def test_an_output_that_ends_by_itself_is_not_counted(tmp_path):
    folder, _, network = tiny(tmp_path, "bart", WRITER)
    network.final_logits_bias[0, 2] = 100
    network.save_pretrained(folder)
    system = Seq2Seq(folder, min_new_tokens=7, max_new_tokens=9)
    system.summarize(Topic("t", (Document("d", ("w1",)),)))
    assert system.take_tallies() == {"source words read": 1}


def test_a_model_on_this_machine_loads_without_the_hub(tmp_path):
    Nli(SMALL_NLI).beliefs(["It rains."], ["It is wet."])
    asked = []

    class Hub(BaseHTTPRequestHandler):
        def parse_request(self):
            asked.append(self.raw_requestline)

    program = f"from tacbench.systems import Nli; Nli({SMALL_NLI!r}).beliefs(['It snows.'], ['It is cold.'])"
    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        environment = os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}"}
        status = subprocess.run([sys.executable, "-c", program], env=environment, check=False).returncode
        hub.shutdown()
    assert (status, asked) == (0, [])
