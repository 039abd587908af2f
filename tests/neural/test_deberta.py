import random

import pytest

from tests.checkpoints import SMALL_NLI, TINY

torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")

from tacbench.neural import deberta, int8  # noqa: E402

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


def quick(network, is_int8=False):
    if not deberta.has_onednn(network):
        pytest.skip("needs oneDNN in this precision")
    assert deberta.is_supported(network)
    return deberta.Deberta(network, 512, is_int8)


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


def test_logits_in_int8_are_close_to_those_of_transformers():
    network, inputs = network_with(), random_inputs()
    expected = torch.stack([network(torch.tensor([each["input_ids"]])).logits[0] for each in inputs])
    found = torch.stack(quick(network.to(torch.bfloat16), is_int8=True).logits(inputs))
    assert (found - expected).abs().mean() < 0.1 * expected.std(0).mean()


def test_the_softmax_of_int8_equals_that_of_torch():
    torch.manual_seed(0)
    scores, to_position, from_position = (8 * torch.randn(3, 2, 37, 37)).bfloat16()
    positions = torch.randint(37, (37, 37))
    total = scores.float() / 2 + to_position.gather(2, positions.expand(2, -1, -1))
    total += from_position.gather(2, positions.T.expand(2, -1, -1)).mT
    int8.softmax(scores, to_position, from_position, positions, 0.5)
    torch.testing.assert_close(scores.float(), total.softmax(-1), rtol=0.006, atol=1e-12)


@pytest.mark.parametrize(
    ("dtype", "is_int8"), [(torch.float32, False), (torch.bfloat16, False), (torch.bfloat16, True)]
)
def test_logits_do_not_depend_on_the_batch(dtype, is_int8):
    model, inputs = quick(network_with().to(dtype), is_int8), random_inputs()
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
