"""A sweep's one chart: the measure against a setting."""

from pathlib import Path

import pandas as pd
import pytest

from tacbench.api.experiments import carry_out
from tacbench.config.compose import read_command


def report_of(*words):
    return carry_out(read_command(["-m", *words, "runs_dir=null"]))


def test_a_line_for_each_value_of_the_other_setting_and_a_panel_for_each_corpus():
    swept = "system.stop_list=true,false", "system.threshold=0.9,0.3,0.6"
    report = report_of("system=overlap", "corpus=sample_rte5,sample_rte6", "baselines=bm25", *swept)
    (chart,), scores = report.charts.values(), report.scores.query("split == 'test'")
    assert (chart.axis, chart.values) == ("system.threshold", [0.3, 0.6, 0.9])
    assert [panel.title for panel in chart.panels] == ["sample_rte5", "sample_rte6"]
    for panel, measure in zip(chart.panels, ["accuracy_3way", "micro_f1"], strict=True):
        own = scores[(scores.corpus == panel.title) & (scores.measure == measure)]
        assert panel.levels == {"bm25": own[own.variant == "bm25"].value.item()}
        assert len(panel.lines) == 2
        for stop_list, rows in own.groupby("system.stop_list"):
            line = panel.lines[f"overlap system.stop_list={str(stop_list).lower()}"]
            expected = rows.sort_values("system.threshold")[["value", "low", "high"]]
            assert [[*line[place]] for place in range(3)] == expected.values.tolist()
    assert all(text in chart.svg() for text in ("system.threshold", "sample_rte6", "bm25", "Micro F1 (%)"))


def test_a_number_that_is_swept_for_the_whole_table_is_an_axis_too(tacbench):
    rows = [{"document": "One two three four. Five six.", "reference": "One two three four."}] * 2
    pd.DataFrame(rows).to_csv("topics.csv", index=False)
    corpus = "corpus=jsonl", f"corpus.test={Path('topics.csv').absolute()}", "corpus.max_words=2,4"
    (chart,) = report_of("system=lead", *corpus, "baselines=false").charts.values()
    (panel,) = chart.panels
    assert chart.values == [2, 4]
    assert [point.value for point in panel.lines["lead"].values()] == pytest.approx([1 / 3, 1], abs=1e-4)
