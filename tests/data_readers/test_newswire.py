import datetime
import html
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data_readers.nist import sgml
from data_readers.nist.newswire import story
from tacbench.errors import TacbenchError
from tests.data_readers.writing import refused


def read(markup):
    (record,) = sgml.records(markup, "DOC", "file")
    return story(record, Path("file"))


def body(*paragraphs):
    text = "".join(f"<P>\n   {paragraph}\n</P>\n" for paragraph in paragraphs)
    return read(f"<DOC><DOCNO>APW19990421.0284</DOCNO><TEXT>{text}</TEXT></DOC>").passages


def test_duc2004_has_wrapped_text_without_paragraph_tags():
    document = read(
        "<DOC>\n<DOCNO> APW19981016.0240 </DOCNO>\n<DOCTYPE> NEWS </DOCTYPE>\n<TXTTYPE> NEWSWIRE </TXTTYPE>\n"
        "<TEXT>\nThe council of Port Ellery rejected on Friday the plan of Mayor \n"
        "Ada Vale to close the harbour, which she had put forward on Oct. \n"
        "12. Its members said that the closure would cost the town about \n"
        "400 jobs.\n</TEXT>\n</DOC>\n"
    )
    assert (document.id, document.headline) == ("APW19981016.0240", "")
    assert document.date == datetime.date(1998, 10, 16)
    assert document.passages == (
        "The council of Port Ellery rejected on Friday the plan of Mayor Ada Vale to close the harbour, "
        "which she had put forward on Oct. 12. Its members said that the closure would cost the town "
        "about 400 jobs.",
    )


def test_aquaint_loses_its_codes_notes_and_boilerplate():
    document = read(
        "<DOC>\n<DOCNO> NYT19990423.0001 </DOCNO>\n<DATE_TIME> 1999-04-23 00:03 </DATE_TIME>\n"
        "<HEADER> A0024 &Cx1f; taf-z </HEADER>\n<BODY>\n<SLUG> BC-DAM </SLUG>\n<HEADLINE> &HT; </HEADLINE>\n"
        "(For use by clients) By A. WRITER\n<TEXT>\n<P>\n   SOMETOWN, Texas _ The dam, ``old and weak,''\n"
        "broke _ twice. &QL;\n</P>\n<P>\n &UR; Smith &AMP; Sons, A & B and AT&T; 3 < 4. &LR;\n</P>\n"
        "<P>\n(STORY CAN END HERE. OPTIONAL MATERIAL FOLLOWS)\n</P>\n<P>\nStory Filed By Cox\n</P>\n"
        "</TEXT>\n</BODY>\n<TRAILER> NYT-04-23-99 0003EDT &QL; </TRAILER>\n</DOC>\n"
    )
    assert document.headline == ""
    assert document.passages == (
        'The dam, "old and weak," broke -- twice.',
        "Smith & Sons, A & B and AT&T; 3 < 4.",
    )


def test_indents_mark_paragraphs_where_tags_do_not():
    text = "\t   PARIS (AP) _ The dam on the upper river broke in\nthe night.\n\t   Farms flooded.\n"
    document = read(f"<DOC><DOCNO>APW19980601.0003</DOCNO><TEXT>\n{text}</TEXT></DOC>")
    assert document.passages == ("The dam on the upper river broke in the night.", "Farms flooded.")


@pytest.mark.parametrize("text", ["<P>\nThe dam\nbroke.\n</P>", "\nThe dam broke.\n"])
def test_aquaint2_has_its_id_in_an_attribute(text):
    document = read(
        '<DOC id="AFP_ENG_20050119.0019" type="story" >\n<HEADLINE>\nDam &amp; farms\n</HEADLINE>\n'
        f"<DATELINE>\nCITY, Jan 19\n</DATELINE>\n<TEXT>{text}</TEXT>\n</DOC>"
    )
    assert (document.id, document.date) == ("AFP_ENG_20050119.0019", datetime.date(2005, 1, 19))
    assert (document.headline, document.passages) == ("Dam & farms", ("The dam broke.",))


def test_the_financial_times_has_its_date_in_a_field():
    document = read(
        "<DOC>\n<DOCNO>FT911-1</DOCNO>\n<PROFILE>_AN-XXXX</PROFILE>\n<DATE>910514\n</DATE>\n<HEADLINE>\n"
        "FT  14 MAY 91 / Profits / losses\n</HEADLINE>\n<BYLINE>By A WRITER</BYLINE>\n<TEXT>\n"
        "Profits fell sharply at Quillon, the software group based in Leeds\n"
        "- which has never made a loss - in the first half of the year.\n</TEXT>\n<PUB>The FT</PUB>\n</DOC>"
    )
    assert (document.headline, document.date) == ("Profits / losses", datetime.date(1991, 5, 14))
    assert len(document.passages) == 1
    assert document.passages[0].endswith(
        "Leeds - which has never made a loss - in the first half of the year."
    )


@pytest.mark.parametrize("tag", ["TEXT", "GRAPHIC"])
def test_the_la_times_may_have_only_a_caption(tag):
    document = read(
        "<DOC>\n<DOCNO> LA010590-0084 </DOCNO>\n<DATE>\n<P>\nJanuary 5, 1990\n</P>\n</DATE>\n"
        f"<HEADLINE>\n<P>\nDAM\n</P>\n<P>\nBREAKS\n</P></HEADLINE><{tag}>\n<P>\nIt broke.\n</P>\n</{tag}>\n"
        "<TYPE>\n<P>\nWire\n</P>\n</TYPE>\n</DOC>"
    )
    assert (document.date, document.headline) == (datetime.date(1990, 1, 5), "DAM BREAKS")
    assert document.passages == ("It broke.",)


@pytest.mark.parametrize(
    "dateline",
    ["ST. PAUL, Minn. (AP) _ ", "BEIJING, May 5 (Xinhua) -- ", "WASHINGTON (AP) ", "McALLEN, Texas -- "],
)
def test_datelines_go(dateline):
    assert body(f"{dateline}The dam broke.") == ("The dam broke.",)


@pytest.mark.parametrize(
    "text",
    [
        "NASA -- the space agency -- agreed.",
        "IBM, Intel and others (all large) agreed.",
        "More rain is due.",
        "Copyright law was changed in 1998.",
        "Editors said: the story is true.",
    ],
)
def test_sentences_that_look_like_datelines_or_boilerplate_stay(text):
    assert body(text) == (text,)


def test_nothing_after_the_links_is_story():
    assert body("It broke.", "------", "On the Net:", "Dam board: http://dam.example") == ("It broke.",)


def test_a_cut_off_record_is_named_by_its_line():
    with refused("file, line 2: this <DOC> is cut off"):
        list(sgml.records("<DOC>a</DOC>\n<DOC>b\n<DOC>c</DOC>", "DOC", "file"))


@given(st.lists(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"])), max_size=4))
def test_escaped_text_comes_back(texts):
    markup = "\n".join(f"<DOC>\n<TEXT>{html.escape(text)}</TEXT></DOC>" for text in texts)
    found = [record.field("TEXT") for record in sgml.records(markup, "doc", "file")]
    assert found == [" ".join(text.split()) for text in texts]


PIECES = [
    "<TEXT>",
    "</TEXT>",
    "<P>",
    "</P>",
    "<DOC>",
    "<DATE>",
    "&#0;",
    "&#xD800;",
    "&#9999999;",
    *"<>&\n a1",
]


@given(st.lists(st.sampled_from(PIECES), max_size=20))
def test_any_markup_gives_clean_passages_or_a_message(pieces):
    try:
        passages = read(f"<DOC><TEXT>{''.join(pieces)}</DOC>").passages
    except TacbenchError as error:
        assert str(error).startswith("file, line ")
    else:
        assert all(passage.encode() and passage == " ".join(passage.split()) for passage in passages)
