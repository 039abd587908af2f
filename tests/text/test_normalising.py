import pytest
from hypothesis import given
from hypothesis import strategies as st

from tacbench.text.normalising import clean_web_text, normalise


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("It hasn't, isn’t and couldn't.", "It has not, is not and could not."),
        ("Won't they? We're sure they can't.", "Will not they? We are sure they can not."),
        ("lengthy Air India\nterrorist bombing case.", "lengthy Air India terrorist bombing case."),
        ('"We will win (soon.', "We will win soon."),
        ('He said "no" (twice).', 'He said "no" (twice).'),
        ("It cost £ 7 , 500 in 2005 , 300 more.", "It cost £ 7,500 in 2005 , 300 more."),
    ],
)
def test_normalise(text, normal):
    assert normalise(text) == normal


def test_web_debris_goes_and_glued_marks_part():
    text = "• <b>AT&amp;T</b> didn't pay[1] 1,000 staff,said Smith(a clerk)"
    assert clean_web_text(text) == "AT&T did not pay 1,000 staff, said Smith (a clerk)"


@given(st.text(alphabet='ab ()[]"“”\n', max_size=30))
def test_normalising_keeps_the_letters_and_pairs_the_marks(text):
    normal = normalise(text)
    assert [*filter(str.isalpha, normal)] == [*filter(str.isalpha, text)]
    assert normal.count("(") == normal.count(")") and normal.count('"') % 2 == 0
    assert normalise(normal) == normal
