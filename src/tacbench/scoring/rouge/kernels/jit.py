"""How the kernels are compiled, and where their machine code is kept."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numpy.typing import NDArray

from tacbench.support.locations import cache_dir

Function = TypeVar("Function", bound=Callable[..., Any])
Array: TypeAlias = NDArray[Any]

# Without reference counts and unused wrappers, the code compiles and runs about twice as fast.
_OPTIONS: dict[str, object] = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}


def kernel(function: Function) -> Function:
    """Compiles a function on its first call, and keeps the result in tacbench's cache."""
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_dir() / "numba")
    with suppress(RuntimeError):  # no folder can be written
        compiled._cache = _TolerantCache(function)
    numba.config.CACHE_DIR = usual
    return cast(Function, compiled)


def helper(function: Function) -> Function:
    """Compiles a function that only kernels call."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


class _TolerantCache(FunctionCache):  # type: ignore[misc]
    """A damaged entry or a full disk costs a compilation, where numba's own cache would raise."""

    def load_overload(self, signature: object, context: object) -> object:
        with suppress(Exception):
            # The public method first imports numba's whole compiler, and SciPy: half of a short run.
            return self._load_overload(signature, context)
        with suppress(OSError):
            self.flush()
        return None

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)
