"""Models for tests: real tokenizers with tiny networks of random weights, which load and run at once."""

import json

import pytest

from tacbench.neural import checkpoint

SMALL_NLI = "cross-encoder/nli-deberta-v3-xsmall"  # its labels are not in the default model's order
TINY = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 4, "intermediate_size": 48}


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    pytest.importorskip("torch")
    pytest.importorskip("transformers")
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path / "cache"))
    forget_answers()


def forget_answers():
    """Those in memory, as a new process would."""
    checkpoint._cache.cache_clear()


def tiny_model(folder, like, auto_class, **changes):
    """A folder with the architecture and the tokenizer of the model `like`."""
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    torch.manual_seed(0)
    config = transformers.AutoConfig.from_pretrained(like, **TINY, initializer_range=0.3, **changes)
    getattr(transformers, auto_class).from_config(config).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(like).save_pretrained(folder)
    return folder


def changed_copy(saved, folder, without="nothing", **changes):
    folder.mkdir()
    for file in saved.iterdir():
        if file.name == "config.json" != without:
            (folder / file.name).write_text(json.dumps(json.loads(file.read_text()) | changes))
        elif not file.match(without):
            (folder / file.name).symlink_to(file)
    return str(folder)
