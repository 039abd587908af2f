from dataclasses import replace

import matplotlib
import pytest
from lxml import etree

from tacbench.errors import TacbenchError
from tacbench.reporting.render import drawing
from tacbench.reporting.render.plots import Intervals, Mark
from tacbench.scoring.estimate import Estimate

NAN = float("nan")
NAMES = [r"$x_1$ $\bad{", '<g id="a">&amp;', "系统 हिन्दी عربي", "_hidden"]
FOREST = Intervals("Effects", "Points", "points", [Mark("a", Estimate(0.02, 0.01, 0.05), printed=0.04)])


def elements(chart, name):
    return etree.fromstring(chart.picture("svg")).findall(f".//{{*}}{name}")


@pytest.mark.filterwarnings("error")
def test_names_stay_text_in_any_script():
    marks = [Mark(name, Estimate(0.5, NAN, NAN)) for name in [*NAMES, "bad\udcff\uffff"]]
    texts = [text.text for text in elements(Intervals(NAMES[0], NAMES[1], "percent", marks), "text")]
    assert set(texts) >= {*NAMES, r"bad\udcff\uffff", "50.00"}
    assert texts.count(NAMES[0]) == texts.count(NAMES[1]) == 2


def test_the_dot_the_interval_and_the_printed_value_stand_at_their_figures():
    ticks = {text.text: float(text.get("x")) for text in elements(FOREST, "text")}
    dot, diamond = (float(use.get("x")) for use in elements(FOREST, "use")[:2])
    line = next(path for path in elements(FOREST, "path") if "opacity: 0.45" in path.get("style", ""))
    low, high = map(float, line.get("d").split()[1::3])
    assert [low, dot, diamond, high] == pytest.approx([ticks[f"{tick}.0"] for tick in "1245"])


@pytest.mark.parametrize(("format", "start"), [("svg", b"<?xml"), ("pdf", b"%PDF"), ("png", b"\x89PNG")])
def test_the_bytes_depend_on_neither_the_time_nor_the_users_settings(format, start, monkeypatch):
    first = drawing.picture(FOREST, format)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    with matplotlib.rc_context({"text.usetex": True, "font.size": 30, "svg.fonttype": "path"}):
        before = matplotlib.rcParams.copy()
        assert FOREST.picture(format) == first and first.startswith(start)
        assert dict.__eq__(matplotlib.rcParams, before)


@pytest.mark.filterwarnings("error")
def test_a_png_takes_a_letter_from_another_font_or_says_that_none_has_it(caplog, monkeypatch):
    own = [font for font in drawing.fontManager.ttflist if matplotlib.get_data_path() in font.fname]
    monkeypatch.setattr(drawing.fontManager, "ttflist", own)
    replace(FOREST, axis="𝒜 系统").picture("png")  # STIX has the first
    assert [message.split(",")[0] for message in caplog.messages] == ["No installed font has 系统"]


def test_an_unknown_format_is_named():
    with pytest.raises(TacbenchError, match="choose from svg, pdf, png"):
        FOREST.picture("tiff")
