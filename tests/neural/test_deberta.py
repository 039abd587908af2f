import random

import pytest

from tests.checkpoints import SMALL_NLI, TINY

torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")

from tacbench.neural import deberta  # noqa: E402

LENGTHS = 1, 2, 7, 50, 128, 129, 130, 300, 512  # distances of over 128 share their positions


def network_with(**changes):
    torch.manual_seed(0)
    small = TINY | {"pooler_hidden_size": 32, "vocab_size": 99, "initializer_range": 0.3}
    config = transformers.AutoConfig.from_pretrained(SMALL_NLI)
    config.update(small | changes)
    return transformers.AutoModelForSequenceClassification.from_config(config).eval().requires_grad_(False)


def random_inputs():
    draw = random.Random(0).choices
    return [{"input_ids": draw(range(1, 99), k=n), "token_type_ids": draw((0, 1), k=n)} for n in LENGTHS]


def quick(network):
    if not deberta.has_onednn(network):
        pytest.skip("needs oneDNN in this precision")
    assert deberta.is_supported(network)
    return deberta.Deberta(network, 512)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"position_buckets": -1, "max_relative_positions": 40, "norm_rel_ebd": "none"},
        {"type_vocab_size": 2, "position_biased_input": True, "hidden_act": "relu"},
    ],
)
def test_logits_equal_those_of_transformers(changes):
    network, inputs = network_with(**changes), random_inputs()
    expected = [network(**{k: torch.tensor([v]) for k, v in each.items()}).logits[0] for each in inputs]
    torch.testing.assert_close(quick(network).logits(inputs), expected, atol=1e-4, rtol=0)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_logits_do_not_depend_on_the_batch(dtype):
    model, inputs = quick(network_with().to(dtype)), random_inputs()
    alone = [model.logits([each])[0] for each in inputs]
    torch.testing.assert_close(model.logits(inputs), alone, atol=1e-4, rtol=0)


@pytest.mark.parametrize(
    "changes",
    [
        {"conv_kernel_size": 3},
        {"share_att_key": False},
        {"pos_att_type": ["c2p"]},
        {"relative_attention": False},
    ],
)
def test_other_kinds_are_left_to_transformers(changes):
    assert not deberta.is_supported(network_with(**changes))
