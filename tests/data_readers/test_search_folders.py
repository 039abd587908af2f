import datetime

import pytest

from tacbench.model import PairId, Task
from tests.data_readers.writing import below, corpus, refused, split_of, tarred, written

DOC = "AFP_ENG_20050614.0518"
DOCUMENT, HYPOTHESES = f"Topic_D0909/Corpus/{DOC}.xml", "Topic_D0909/Main_Task/Main_hypotheses.xml"
CANDIDATES, GOLD = "Topic_D0909/Main_Task/Main_evaluation_pairs.xml", "RTE6_Main_GS.xml"


def hypotheses(*texts):
    source = '<ref doc_id="B_DOC" s_id="4">The source.</ref>'
    body = "".join(f'<H h_id="{n}"><text>{text}</text>{source}</H>\n' for n, text in enumerate(texts, 1))
    return f"<HYPOTHESES>\n{body}</HYPOTHESES>"


def candidates(*sentences):
    found = "".join(f'<CANDIDATE doc_id="{DOC}" s_id="{n}"/>' for n in sentences)
    return f'<topic id="D0909">\n<H h_id="1">{found}</H>\n<H h_id="2"/>\n</topic>'


def gold(sentence):
    return (
        '<entailment_corpus>\n<TOPIC t_id="D0909">\n<H h_id="1"><H_sentence>It broke.</H_sentence>\n'
        f'<text doc_id="{DOC}" s_id="{sentence}" evaluation="YES">Text.</text></H>\n'
        '<H h_id="2"><H_sentence>It held.</H_sentence></H>\n</TOPIC>\n</entailment_corpus>'
    )


SET = {
    DOCUMENT: f'<DOC doc_id="{DOC}" type="story">\n<HEADLINE>Dam</HEADLINE><DATELINE>CITY</DATELINE>\n'
    '<TEXT><P><S s_id="4">The dam\nbroke.</S></P>\n<S s_id="5">Farms flooded.</S></TEXT></DOC>',
    HYPOTHESES: hypotheses("It broke.", "It held."),
    CANDIDATES: candidates(5, 4),
    GOLD: gold(4),
    "Topic_D0909/Novelty_Task/Novelty_hypotheses.xml": hypotheses("Farms were wet.", "Aid came."),
    "Topic_D0909/Novelty_Task/Novelty_evaluation_pairs.xml": candidates(5),
    "RTE6_Novelty_GS.xml": gold(5),
}


@pytest.fixture
def read(tmp_path_factory):
    def read(files, **settings):
        folder = written(tmp_path_factory.mktemp("mes données"), {k: v for k, v in files.items() if v})
        return split_of("rte_search", test=folder, **settings)

    return read


def test_the_main_task(read):
    split = read(SET)
    (topic,) = split.topics
    assert (topic.documents[0].headline, topic.documents[0].date) == ("Dam", datetime.date(2005, 6, 14))
    assert [(pair.hypothesis.text, pair.text) for pair in topic.pairs()] == [
        ("It broke.", "Farms flooded."),
        ("It broke.", "The dam broke."),
    ]
    assert list(split.gold.labels) == [PairId("D0909", "1", DOC, "4")]


def test_novelty_has_its_own_hypotheses_and_gold(read):
    split = read(SET, task="novelty")
    assert [(p.hypothesis.text, p.text) for p in split.topics[0].pairs()] == [
        ("Farms were wet.", "Farms flooded.")
    ]
    assert list(split.gold.labels) == [PairId("D0909", "1", DOC, "5")]


def test_the_search_pilot_has_no_candidates_and_any_file_names(read):
    split = read(
        {"D0909/Corpus/a.xml": SET[DOCUMENT], "D0909/h.xml": SET[HYPOTHESES], "answers.xml": gold(4)}
    )
    assert len(list(split.topics[0].pairs())) == 4
    assert list(split.gold.labels) == [PairId("D0909", "1", DOC, "4")]


def test_gold_may_be_absent(read):
    assert read(SET | {GOLD: None}).gold is None


def test_a_numbered_headline_can_be_a_candidate(read):
    document = SET[DOCUMENT].replace(">Dam<", '><S s_id="0">Dam</S><')
    (topic,) = read(SET | {DOCUMENT: document, CANDIDATES: candidates(0)}).topics
    assert (topic.documents[0].headline, [pair.text for pair in topic.pairs()]) == ("Dam", ["Dam"])


def test_other_files_folders_and_encodings_change_nothing(read):
    strays = {
        "Topic_D0909/Corpus/.DS_Store": b"\0",
        f"Topic_D0909/Corpus/._{DOC}.xml": b"\0",
        "Topic_D0909/Corpus/notes.txt": "Mine.",
        "Topic_D0909/Cluster_B/b.xml": SET[DOCUMENT].replace(DOC, "B_DOC"),
        "docs/about.xml": "<about/>",
    }
    windows = {name: text.replace("\n", "\r\n").encode("utf-16") for name, text in SET.items()}
    assert read(below("copy 1", windows | strays)) == read(SET)


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(("name", "sentence"), [("rte7", "4"), ("rte7_novelty", "5")])
def test_rte7s_test_topics_lie_a_level_down(tmp_path, name, sentence, packed):
    test = below("RTE7_TESTSET/data", {name: text for name, text in SET.items() if "/" in name})
    test |= {"RTE7_TestSet_Main_GS_correct.xml": gold(4), "RTE7_TestSet_Novelty_GS_correct.xml": gold(5)}
    written(tmp_path, below("RTE7_DEVSET", SET) | ({"RTE7_TESTSET.tar.gz": tarred(test)} if packed else test))
    found = corpus(name, path=tmp_path, expected=None)
    assert found.task is (Task.SEARCH if name == "rte7" else Task.NOVELTY)
    assert found.splits["dev"] == found.splits["test"]
    assert [id.passage for id in found.splits["test"].gold.labels] == [sentence]
    with refused("the dev split has 1 topics, not 10"):
        corpus(name, path=tmp_path)


def test_a_run_beside_the_topics_is_never_taken_for_gold(read):
    run = {"mine.xml": '<entailment_corpus><TOPIC t_id="D0909"><H h_id="1"/></TOPIC></entailment_corpus>'}
    assert read(SET | run) == read(SET)
    with refused(r"mine\.xml: may be gold or a run"):
        read(SET | run | {GOLD: None})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({GOLD: gold(9)}, f"GS.xml, line 4: names sentence 9 of document {DOC}"),
        ({GOLD: gold(4).replace("YES", "SURE")}, "GS.xml, line 4: unknown label 'SURE'"),
        ({GOLD: gold(4).replace('h_id="2"', 'h_id="3"')}, "GS.xml, line 5: names hypothesis 3"),
        ({GOLD: gold(4).replace("D0909", "D0910")}, "GS.xml, line 2: names topic D0910"),
        ({GOLD: gold(4)[:-25]}, r"GS.xml, line \d: the file is cut off"),
        ({CANDIDATES: candidates(9)}, "pairs.xml, line 2: names sentence 9"),
        ({HYPOTHESES: SET[HYPOTHESES].replace('"2"', '"1"')}, "line 3: duplicate hypothesis id '1'"),
        ({HYPOTHESES: None}, "Topic_D0909: holds no file of hypotheses"),
        ({DOCUMENT: SET[DOCUMENT].replace('"5"', '"4"')}, "line 5: duplicate sentence id '4'"),
        ({DOCUMENT: None}, "Topic_D0909: holds no documents"),
        ({"Topic_D0909/Corpus/copy.xml": SET[DOCUMENT]}, f"duplicate document id '{DOC}'"),
    ],
)
def test_a_fault_is_named_with_its_place(read, change, message):
    with refused(message):
        read(SET | change)


@pytest.mark.parametrize(
    "change",
    [
        {GOLD: gold(4).replace(' evaluation="YES"', "")},
        {GOLD: gold(4).replace('s_id="4"', 's_id="04"')},
        {GOLD: gold(4).replace("D0909", "Topic_D0909")},
        {DOCUMENT: SET[DOCUMENT].replace("<DATELINE>CITY</DATELINE>", "")},
        {DOCUMENT: SET[DOCUMENT].replace(">Dam<", "><S>Dam</S><")},
    ],
)
def test_what_releases_may_spell_either_way_changes_nothing(read, change):
    assert read(SET | change) == read(SET)


def test_the_topics_id_is_that_of_its_candidates_file(read):
    split = read({name.replace("Topic_D0909", "Topic_1"): text for name, text in SET.items()})
    assert split == read(SET)


def test_each_topic_numbers_its_own_hypotheses(read):
    second = {name.replace("D0909", "D0910"): text.replace("D0909", "D0910") for name, text in SET.items()}
    both = gold(4).replace("</entailment_corpus>", "") + second[GOLD].replace("<entailment_corpus>", "")
    assert [id[:2] for id in read(SET | second | {GOLD: both}).gold.labels] == [
        ("D0909", "1"),
        ("D0910", "1"),
    ]


def test_stray_quotes_and_underscores_stay_in_a_sentence(read):
    document = SET[DOCUMENT].replace("Farms flooded.", '_ Farms_near "it\nflooded.')
    assert read(SET | {DOCUMENT: document}).topics[0].documents[0].passages[1] == '_ Farms_near "it flooded.'
