from pathlib import Path

import nbformat
from nbclient import NotebookClient

IN_TWO_PROCESSES = """
many = tb.read_pairs(pd.DataFrame(
    {"text": f"a{n} " * 400, "hypothesis": f"{'ab'[n % 2]}{n}", "label": n % 2 == 0} for n in range(100)
))
print(tb.compare([shared_words], many, jobs=2).scores.value[0])
"""


def test_the_example_shows_its_tables_and_writes_nothing(tmp_path):
    notebook = nbformat.read(Path(__file__).parents[2] / "docs/example.ipynb", as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(IN_TWO_PROCESSES))
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    pages = " ".join(output.get("data", {}).get("text/html", "") for output in outputs)
    assert all(
        f"<td>{name}</td>" in pages for name in ("mine", "weighted_overlap no wordnet", "last sentence")
    )
    assert [each.text for each in notebook.cells[-1].outputs if each.name == "stdout"] == ["1.0\n"]
    assert not list(tmp_path.iterdir())
