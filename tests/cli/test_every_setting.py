"""No verb accepts a setting and then ignores it."""

import shutil
from pathlib import Path

import pytest
import yaml

from tacbench.cli import VERBS, main
from tacbench.config.verbs import APPLIED, KEYS
from tacbench.support.locations import CONF

DATA = "corpus=rte_pairs corpus.dev=../dev.csv corpus.test=../test.csv"
COMMANDS = {
    "run": f"run system=overlap {DATA} saved=[../one.csv] baselines=false",
    "tune": f"tune system=overlap {DATA} baselines=false",
    "compare": f"compare ../one.csv {DATA} systems=[overlap]",
    "score": f"score ../one.csv {DATA} systems=[overlap]",
    "explain": f"explain system=overlap {DATA} saved=[../one.csv] out=out",
    "check": f"check ../one.csv {DATA}",
    "check without a run": f"check {DATA}",
    "correlate": "correlate ../ratings.csv",
    "reproduce": "reproduce uaic_table4 --printed",
    "summarize": "summarize ../text.txt system=lead",
    "entail": "entail Rain Snow system=overlap",
}
# Each value changes what is printed or written, or is one that a verb which reads it must refuse.
WORDS = """
    title=Own about=Own system=absent retrieval=absent corpus=absent scorer=absent experiment=absent
    ablate=all named_variants=maybe +variants.own.system=absent systems=[absent] saved=[absent.csv] repeats=2
    submissions=maybe baselines=[absent] encoding=absent columns.id=absent +grid.absent=[] splits=[train]
    tuning.measure=absent also=[absent] pyramid_rounding=absent measures=[absent] breakdowns=[absent]
    teams=absent.csv table.digits=1 out=own charts=[absent] write_runs=true runs_dir=../dev.csv jobs=0
    cluster=[1] hydra.absent=1
"""
SETTINGS = {word.lstrip("+").replace(".", "=").partition("=")[0]: word for word in WORDS.split()}


def test_each_verb_and_each_key_is_declared():
    config = yaml.safe_load((CONF / "config.yaml").read_text("utf-8"))
    groups = [name for each in config.pop("defaults")[1:] for name in each if " " not in name]
    assert {*config, *groups} == KEYS == set(SETTINGS)
    assert {*VERBS, *APPLIED} - {"rouge", "list"} == set(COMMANDS) == set(APPLIED)


@pytest.mark.parametrize("verb", COMMANDS)
def test_each_setting_is_applied_or_refused(verb, tmp_path, monkeypatch, capsys):
    for split in "dev", "test":
        rows = [f"{n},{split} rain {n} fell,{'rain' if n % 2 else 'snow'} {n},{n % 2 == 1}" for n in range(6)]
        (tmp_path / f"{split}.csv").write_text("\n".join(["id,premise,hypothesis,label", *rows]))
    (tmp_path / "one.csv").write_text("\n".join(["id,prediction", *(f"{n},{n < 3}" for n in range(6))]))
    (tmp_path / "ratings.csv").write_text("human,bleu\n1,2\n2,3\n3,1\n4,5\n")
    (tmp_path / "text.txt").write_text("Rain fell all day.")

    def outcome(*words):
        """Without the words themselves, which a report quotes."""
        monkeypatch.chdir(tmp_path)
        shutil.rmtree("work", ignore_errors=True)
        Path("work").mkdir()
        monkeypatch.chdir("work")
        status, printed = main([*COMMANDS[verb].split(), *words]), capsys.readouterr()
        files = dict.fromkeys(Path().rglob("*"), b"")
        files |= {file: file.read_bytes() for file in Path().rglob("paper.md")}
        shows_own = any(
            "Own<" in page.read_text("utf-8").replace("=Own", "") for page in Path().rglob("*.html")
        )
        return status, printed.err, printed.out, files, shows_own

    plain = outcome()
    assert plain[0] == 0 and plain == outcome()
    found = {key: outcome(word) for key, word in SETTINGS.items()}
    assert " ".join(key for key in found if found[key] == plain) == ""
    assert {key for key in found if "does not apply the setting" in found[key][1]} == KEYS - APPLIED[verb]
