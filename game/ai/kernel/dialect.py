"""The kernel's types and primitives as plain Python; `dialect.pxi` has them in C.

`build/kernel.py` joins the kernel's modules into one, so that calls between them are inlined,
and spells these short forms out in Cython's pure-Python syntax:

    @native                   a C function that runs without the interpreter lock
    @record                   an extension type; its fields start at zero
    Annotated[list[T], N]     a C array
    NAME: Final[T] = ...      a C constant or table

Names are therefore unique across the kernel, a native function creates no Python object, and
`/` is never put between two integers.
"""

from collections.abc import Callable
from contextlib import nullcontext
from math import exp, sqrt
from typing import Any, TypeAlias, TypeVar

__all__ = ["Flag", "Int", "Mask", "Real", "Short", "exp", "sqrt"]

Flag: TypeAlias = bool
Short: TypeAlias = int  # 16 bits
Int: TypeAlias = int  # 32 bits
Mask: TypeAlias = int  # 64 bits, unsigned
Real: TypeAlias = float

AnyFunction = TypeVar("AnyFunction", bound=Callable[..., Any])
AnyClass = TypeVar("AnyClass", bound=type)

nogil = nullcontext()
count = int.bit_count


def lowest(mask: Mask) -> Int:
    """The position of the lowest set bit."""
    return (mask & -mask).bit_length() - 1


def native(function: AnyFunction) -> AnyFunction:
    return function


def record(cls: AnyClass) -> AnyClass:
    sizes = {name: getattr(kind, "__metadata__", ()) for name, kind in cls.__annotations__.items()}

    def zeroed(kind: type, *_: object) -> object:
        instance: object = object.__new__(kind)
        for name, size in sizes.items():
            setattr(instance, name, [0] * size[0] if size else 0)
        return instance

    cls.__new__ = staticmethod(zeroed)  # type: ignore[assignment]
    return cls
