"""Where a model runs, and in what precision."""

from functools import cache
from importlib.metadata import version
from typing import Literal, TypeAlias

Precision: TypeAlias = Literal["auto", "float32", "bfloat16"]


@cache
def chosen_device(device: str) -> str:
    """`auto` is the GPU, where torch finds one."""
    if device != "auto":
        return device
    if version("torch").endswith("+cpu"):  # which spares a cached run the import
        return "cpu"
    import torch

    gpu = torch.accelerator.current_accelerator(check_available=True)
    return gpu.type if gpu else "cpu"


def chosen_precision(precision: Precision, device: str) -> str:
    """`auto` is bfloat16 on a processor that has instructions for it, and float32 anywhere else."""
    if precision != "auto":
        return precision
    return "bfloat16" if has_bfloat16() and chosen_device(device) == "cpu" else "float32"


@cache
def has_bfloat16() -> bool:
    from llvmlite.binding import get_host_cpu_features  # numba's compiler, far quicker to import than torch

    return bool(get_host_cpu_features().get("avx512bf16"))
