import subprocess
import sys

import pytest

PROGRAM = """
import sys
from tacbench.text.thinc_import import import_thinc, spare_torch
if {spares}:
    spare_torch()
import_thinc()
import thinc.compat
print("torch" in sys.modules)
import torch
print(torch.MARK)
"""
TORCH = """
MARK = "usable"
import sys
if "thinc.compat" in sys.modules and not hasattr(sys.modules["thinc.compat"], "has_torch"):
    print("asked by thinc")
    raise ImportError
"""


@pytest.mark.parametrize(("spares", "printed"), [(True, ""), (False, "asked by thinc\n")])
def test_only_a_command_keeps_thinc_from_torch_and_torch_still_loads(spares, printed, tmp_path):
    (tmp_path / "torch.py").write_text(TORCH)
    command = [sys.executable, "-c", PROGRAM.format(spares=spares)]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == f"{printed}False\nusable\n"
