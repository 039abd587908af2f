"""python -m benchmarks [NAME...] prints the tables, and writes them to reports/benchmarks/NAME.md."""

import compileall
import gc
import sys
from importlib import import_module
from pathlib import Path

from tacbench.reporting.render.formats import markdown
from tacbench.reporting.render.terminal import show
from tacbench.support.files import write_atomically

NAMES = (
    "rouge",
    "annotation",
    "entailment",
    "retrieval",
    "summarizers",
    "neural",
    "sweeps",
    "study",
    "intervals",
    "shared_task",
    "correlate",
    "sizes",
    "interface",
    "verbs",
)

for package in ("src", "data_readers"):  # as pip does, or each timed process might compile them anew
    compileall.compile_dir(package, quiet=1)

for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        raise SystemExit(f"choose from {', '.join(NAMES)}")
    section = import_module(f"benchmarks.{name}")
    gc.collect()
    gc.freeze()  # or a job would pay for sweeping all that the earlier sections loaded
    tables = section.measure()
    for table in tables:
        show(table)
    write_atomically(Path(f"reports/benchmarks/{name}.md"), "\n".join(map(markdown, tables)))
