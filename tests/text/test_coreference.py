import pytest

from tacbench.text.annotation import annotate
from tacbench.text.coreference import resolve
from tacbench.text.entities import find_entities


def antecedents(*passages):
    parses = annotate(passages)
    references = resolve(parses, [find_entities(parse) for parse in parses])
    return {mention.text: antecedent.text for mention, antecedent in references}


@pytest.mark.parametrize(
    ("passages", "expected"),
    [
        (["Mr. John Smith met Mrs. Ann Lee.", "She thanked him."],
         {"She": "Mrs. Ann Lee", "him": "Mr. John Smith"}),
        (["Dr. David Johnson arrived.", "Johnson spoke.", "The doctor left."],
         {"Johnson": "Dr. David Johnson", "The doctor": "Dr. David Johnson"}),
        (["Microsoft hired John Smith.", "The company grew.", "It opened offices."],
         {"The company": "Microsoft", "It": "Microsoft"}),
        (["Angry farmers blocked a road.", "They left at noon."], {"They": "Angry farmers"}),
        (["Microsoft grew.", "It is likely that prices will fall."], {}),
        (["John Smith met him."], {}),
        (["John Smith spoke.", *["Rain fell."] * 4, "He left."], {}),
        (["Microsoft is a software maker.", "A shoe maker closed.", "The maker grew."],
         {"The maker": "Microsoft"}),
        (["The best films won.", "The film ended."], {}),
        (["Intel grew.", "The Intel Science Foundation met.", "Intel shrank."], {}),
        (["The World Bank met.", "The banks closed."], {}),
        (["France voted.", "The capital was calm."], {}),
        ([], {}),
    ],
)  # fmt: skip
def test_antecedents(passages, expected):
    assert antecedents(*passages) == expected
