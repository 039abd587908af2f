import pytest

from tacbench.summarization.common.weak_sentences import is_attribution, is_content_free
from tacbench.text.annotation import annotate

# The first three and the first four are from Evans 2006, section 3.1 and Figure 6.
ATTRIBUTIONS = [
    "I’m Lisa Mullins.",
    "Reporter John Mc Clain speaking to us from Manila.",
    "Reporters John Mc Clain is following this stand off for the BBC.",
    "This is Ada Brandt in Oslo.",
    "By Ada Brandt",
    "Staff writer Ada Brandt contributed to this report.",
    "Our correspondent Ada Brandt reports from Oslo.",
]
CONTENT_FREE = [
    "That’s our news summary.",
    "How densely populated?",
    ", AFP, Don’t despair.",
    "Yes, that’s correct.",
    "He said no.",
    "* * *",
]
USEFUL = [
    # The paper calls this one reasonable.
    "With the recovery of the 12 evangelists, the Abu Sayyaf rebels still hold five hostages.",
    "Estrada resigned.",
    "Twelve people died.",
    "The bridge is unsafe.",
    "Reporter Ada Brandt was killed in Oslo.",
    "Reuters reported 40 deaths.",
    "Reuters reported an explosion.",
    "The BBC reports that the dam burst overnight.",
    "This is Norway's worst flood in a century.",
    "By Monday the river had fallen.",
    "Ada Brandt is the new editor of the Oslo Post.",
]


@pytest.mark.parametrize("text", [*ATTRIBUTIONS, *CONTENT_FREE, *USEFUL])
def test_each_sentence_is_of_its_own_kind_alone(text):
    tokens = annotate([text])[0].tokens
    assert (is_attribution(tokens), is_content_free(tokens)) == (text in ATTRIBUTIONS, text in CONTENT_FREE)
