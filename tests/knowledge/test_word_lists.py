import pytest

from tacbench.errors import TacbenchError, Unavailable
from tacbench.knowledge.names import FirstNames
from tacbench.knowledge.paraphrases import Paraphrase, Paraphrases
from tacbench.knowledge.verbs import VerbRelations


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8", name="list.txt"):
        (tmp_path / name).write_text(text, encoding=encoding, newline="\r\n")
        return tmp_path / name

    return save


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_verb_relations(saved, encoding):
    rows = "# notice\nSauté [similar] fry :: 9.1\n\nbuy [happens-before] own :: 8\nbuy [unk] eat :: 0\n"
    verbs = VerbRelations(saved(rows, encoding))
    assert verbs.related("fry")["sauté"] == verbs.related("Sauté")["fry"] == {"similar"}
    assert verbs.related("buy") == {"own": {"happens-before"}}
    assert not verbs.related("own")


def test_paraphrase_rules(saved):
    rules = Paraphrases(
        saved(
            "die\tpass away\t\n"
            "X wrote Y\tY is written by X\t0.9\n"
            "X writes Y\tX is the author of Y\t0.4\n"
            "X buys Y\tY is sold to X\t0,3\n"
            "N:subj:V<solve>V:obj:N\tN:obj:V<puzzle>V:subj:N\t0.2\n"
            ",,\n"
            "halt, stop, 0.5\n"
        )
    )
    assert rules.of("pass away") == {"die": Paraphrase(None, False)}
    assert rules.of("write") == {"author": Paraphrase(0.4, False)}
    assert rules.of("buy") == {"sell to": Paraphrase(0.3, True)}
    assert rules.of("solve") == {"puzzle": Paraphrase(0.2, True)}
    assert rules.of("Stop") == {"halt": Paraphrase(0.5, False)}


def test_first_names(saved):
    saved("Angie\nRobin\n", name="female.txt")
    names = FirstNames(saved("Allen\nRobin\n", name="male.txt").parent)
    assert all(name in names for name in ("ANGIE", "Allen", "Robin"))
    assert "Zapata" not in names


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        (VerbRelations, "a [similar] b\nbuy own\n", "line 2: is not a verb relation"),
        (VerbRelations, "a [simlar] b\n", "line 1: unknown relation 'simlar'; did you mean 'similar'"),
        (VerbRelations, "# nothing\n", "holds no verb relations"),
        (Paraphrases, "a\tb\nlonely\n", "line 2: is not a rule"),
        (Paraphrases, "a\tb\t7\n", "line 1: is not a rule"),
    ],
)
def test_a_bad_file_is_named_with_its_line(saved, kind, text, message):
    with pytest.raises(TacbenchError, match=message):
        kind(saved(text)).row("a")


def test_a_missing_resource_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("TACBENCH_DATA", str(tmp_path))
    monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path))
    with pytest.raises(Unavailable, match=r"no verb relations.*TACBENCH_DATA.*switch off"):
        VerbRelations().related("buy")
    with pytest.raises(Unavailable, match=r"absent\.txt does not exist"):
        Paraphrases(tmp_path / "absent.txt").of("buy")


def test_the_real_lists(real_data):
    verbs = VerbRelations(real_data(VerbRelations.download))
    assert "similar" in verbs.related("strike")["attack"]  # Jia et al. 2010, section 1.3.2
    assert "thieves" in Paraphrases(real_data(Paraphrases.download)).of("bandits")
    assert "Mary" in FirstNames(real_data(FirstNames.download))
