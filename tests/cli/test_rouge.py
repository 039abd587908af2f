from pathlib import Path

import pytest

from tests.scoring.rouge.random_jobs import eval_element, write_config

SEE = '<a name="1">[1]</a> <a href="#1" id=1>{}</a>\n'
ISI = '<S SNTNO="1">{}</S>\n'


@pytest.fixture
def score(tacbench):
    """Scores one summary file against one reference, by ROUGE-1 and any other flags."""

    def run(summary, reference, *flags, format="SPL", fails=False):
        for name, content in {"peer": summary, "model": reference, "list": "peer model"}.items():
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tacbench("rouge", "-n", 1, "-x", "-d", *flags, "-z", format, "list", fails=fails)

    return run


def test_the_average_is_the_scripts_bootstrap_mean(tacbench, tmp_path):
    for name, text in {"1": "a", "2": "a b", "10": "a b c d"}.items():
        Path(name).write_text(text)
    config = write_config(
        tmp_path, [eval_element(id, ".", "SPL", {"2": id}, ["10"]) for id in ("1", "2", "10")]
    )
    printed = tacbench("rouge", "-n", 1, "-x", "-a", "-d", config).splitlines()
    assert printed[1] == "2 ROUGE-1 Average_R: 0.58283 (95%-conf.int. 0.25000 - 1.00000)"
    assert printed[5] == "2 ROUGE-1 Eval 1.2 R:0.25000 P:1.00000 F:0.40000"


def test_other_scripts_are_refused_without_unicode(score):
    assert "peer: most of its letters are not a-z" in score("एक देश", "देश", fails=True)
    assert "use --unicode" in score("страна".encode("cp1251"), "a", fails=True)
    assert "R:1.00000 P:0.50000" in score("एक देश", "देश", "--unicode")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("flags", [[], ["--unicode"]])
@pytest.mark.parametrize(("format", "line"), [("SPL", "{}\n"), ("SEE", SEE), ("ISI", ISI)])
def test_files_saved_on_windows(score, encoding, flags, format, line):
    text = line.format("the café") + line.format("is shut")
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert "R:1.00000 P:1.00000" in score(saved, text, *flags, format=format)


@pytest.mark.parametrize(
    ("format", "line"),
    [
        ("SEE", SEE.format("nec <unk> sales")),
        ("SEE", SEE.format("sales <unk>")),
        ("SEE", SEE.format("<unk> sales")),
        ("SEE", " " + SEE.format("indented")),
        ("SEE", "plain text"),
        ("SEE", SEE.format("two").strip() + SEE.format("on a line")),
        ("ISI", ISI.format("1 < 2")),
        ("ISI", '<S SNTNO="1">never closed'),
        ("ISI", '<s sntno="1">lower case</s>'),
    ],
)
def test_text_that_the_script_would_drop_stops_the_run(score, format, line):
    good = {"SEE": SEE, "ISI": ISI}[format].format("a b")
    assert "peer, line 2: ROUGE-1.5.5 would drop text" in score(good + line, good, format=format, fails=True)


def test_a_reference_with_no_tokens_is_named_where_the_script_divides_by_zero(score):
    with pytest.warns(UserWarning, match="no tokens scores 0: model"):
        assert "ROUGE-W-1.2 Eval 1.X R:0.00000 P:0.00000" in score("a", "...", "-w", 1.2)


def test_the_stop_list_in_the_data_folder_is_used(score, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "smart_common_words.txt").write_text("cat\n")
    assert "R:1.00000 P:0.50000" in score("the dog cat", "dog", "-s", "-e", "data")


def test_no_exceptions(score):
    assert "R:0.50000" in score("children running", "child runs", "-m", "--no-exceptions")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-n two -a c", "-n takes a number"),
        ("-n 1.5 -a c", "-n takes a whole number"),
        ("-r 0 -a c", "-r takes a number from 1"),
        ("-c 101 -a c", "-c takes a number from 0 to 100"),
        ("-p nan -a c", "-p takes a number from 0 to 1"),
        ("-w 0 -a c", "a weight above 0"),
        ("-l 5 -b 5 -a c", "not both"),
        ("-x -a c", "no ROUGE measure"),
        ("-M -a c", "-M is not supported"),
        ("-3 HM -a c", "-3 is not supported"),
        ("-q c", "-q not recognized"),
        ("-a c -m", "-m comes after the config"),
        ("c", "give a system ID"),
        ("-a absent", "absent: cannot be read"),
        ("-a list", "list: is not XML"),
        ("-z SPL list", "list, line 2: names no model"),
        ("-z SPL empty", "empty: lists no files"),
        ("-z TXT pair", "unknown summary format 'TXT'"),
        ("-z SPL pair", "p: cannot be read"),
    ],
)
def test_bad_command_lines(tacbench, arguments, message):
    for name, text in {"list": "p m\np", "empty": "", "pair": "p m"}.items():
        Path(name).write_text(text)
    assert message in tacbench("rouge", *arguments.split(), fails=True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('<INPUT-FORMAT TYPE="SPL"/>', "", "EVAL 1: has no <INPUT-FORMAT>"),
        ('<M ID="0"> m </M>', "", "EVAL 1: has no <M>"),
        ("P ID", "P id", "<P> with no ID"),
        ('<P ID="1">p</P>', "", "names no peers"),
        ("</EVAL>", "", "is not XML"),
    ],
)
def test_bad_configs(tacbench, tmp_path, old, new, message):
    config = write_config(tmp_path, [eval_element(1, ".", "SPL", {"1": "p"}, ["m"]).replace(old, new)])
    assert message in tacbench("rouge", "-a", config, fails=True)


def test_entities_in_a_config_are_not_expanded_without_bound(tacbench):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    Path("config").write_text(f'<!DOCTYPE r [<!ENTITY e0 "text">{entities}]><r>&e10;</r>')
    assert "is not XML" in tacbench("rouge", "-a", "config", fails=True)


def test_help(tacbench):
    assert "--unicode" in tacbench("rouge", "--help")
