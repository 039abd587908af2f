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


class PackedLinear:
    """One or more linear layers with the same input, and their outputs side by side."""

    def __init__(self, *layers: Any) -> None:
        weight = torch.cat([layer.weight for layer in layers])
        self.packed = torch.ops.mkldnn._reorder_linear_weight(weight, USUAL_ROWS)
        self.bias = None if layers[0].bias is None else torch.cat([layer.bias for layer in layers])

    def __call__(self, rows: Any) -> Any:
        rows = rows.to(self.packed.dtype)
        return torch.ops.mkldnn._linear_pointwise(rows, self.packed, self.bias, "none", [], "")


def pack_linears(network: Any) -> None:
    """In place. The layers keep their weights, which some models read."""
    for layer in network.modules() if has_onednn(network) else ():
        if type(layer) is torch.nn.Linear and layer.weight.dtype == network.dtype:
            layer.forward = PackedLinear(layer)
