from hydra.core.override_parser.overrides_parser import OverridesParser
from hypothesis import given
from hypothesis import strategies as st

from tacbench.config.overrides import quote


@given(st.text("\\'\" ,=a é()[", max_size=8))
def test_hydra_reads_back_what_was_quoted(text):
    assert OverridesParser.create().parse_override(f"out={quote(text)}").value() == text
