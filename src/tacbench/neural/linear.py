"""Linear layers through oneDNN, which torch ships but uses for float32 only in compiled models.

Its default, MKL, rearranges the weights at every call, and runs at half speed on AMD's processors.
"""

from typing import Any

import torch

USUAL_ROWS = 1_024  # a hint for the layout of the weights


def has_onednn(network: Any) -> bool:
    if network.device.type != "cpu" or not torch.backends.mkldnn.is_available():
        return False
    return network.dtype == torch.float32 or bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())


class PackedLinear(torch.nn.Module):  # type: ignore[misc]
    """One or more linear layers with the same input, and their outputs side by side."""

    def __init__(self, *layers: Any) -> None:
        super().__init__()
        weight = torch.cat([layer.weight for layer in layers])
        self.packed = torch.ops.mkldnn._reorder_linear_weight(weight, USUAL_ROWS)
        self.bias = torch.cat([layer.bias for layer in layers])

    def forward(self, rows: Any) -> Any:
        return torch.ops.mkldnn._linear_pointwise(
            rows.to(self.bias.dtype), self.packed, self.bias, "none", [], ""
        )
