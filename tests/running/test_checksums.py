"""A stored run opens only on a corpus with the checksum that it was made on."""

import pytest

from tacbench.config.compose import load
from tacbench.errors import Unavailable
from tacbench.running.keys import corpus_digest

AS_IN_RELEASE_0_1_0 = {
    "sample_rte5": "7f25d57deb241194657553903b2fc60f8918ce015b711deb2e6387ed20a4d220",
    "sample_rte6": "7df509eafcbe75e4fba95df72e4f084de1e16226994becc81d0722f5e4560b1b",
    "sample_rte6_novelty": "613fea8f1a8c1ad53488cb8d3e4a9b0e6cce2a5b52a24e5d00b867aebd585cff",
    "sample_tac2010": "ba4c5f7430f75f0a210c0990c80f482a528871c0a5cc9c43263599f6a375e2af",
    "rte3": "14bf37160e5ebbd7ea6f0954dd1ce5ec16503af3735aa6eb797a4016256a4a71",
    "rte3_3way": "aee7e9f721dee4b4f06008ecec6f133001f758fbb0fbce324752175a73d6f389",
    "rte_dev": "73f8dc558572edd16bbba4d9fcd43e3378b027b1946557e1d347df2c82fb83df",
    "contractnli": "747c9eca15b65b5b6dad34e4b1c7ec53bd609e98ceaac949cedbd81406ef94d4",
    "realsumm": "1b83ebf599f6c070a93bb7ad61844f3b77d5f73459a435d9a1572d6f20f332e5",
    "multiling2011": "a602be07bb73c9426d83db1a7920a9da2633ca2f662e41de11b008017077724c",
    "multiling2011_repetition": "3cde14e21ef29e42c715aa684e1bc866afac9223a04af52bd962e8f9e2f8f68a",
    "squality": "4473bd24887c1024ab302817f6c2d0e8f754a26420c1b4d00b659e6b538bfe74",
}


@pytest.mark.parametrize("name", AS_IN_RELEASE_0_1_0)
def test_a_named_corpus_keeps_its_checksum(name):
    try:
        corpus = load("corpus", name)
    except Unavailable:
        pytest.skip("needs real data: set TACBENCH_DATA")
    assert corpus_digest(corpus) == AS_IN_RELEASE_0_1_0[name]
