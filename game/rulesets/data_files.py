"""Reads a catalogue: a folder of TOML files inside the package, one entry each."""

import tomllib
from importlib.resources import files
from typing import TypeVar

import msgspec

T = TypeVar("T")


def read_data_files(package: str, folder: str, kind: type[T]) -> list[T]:
    return [
        msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), kind)
        for file in files(package).joinpath(*folder.split("/")).iterdir()
        if file.name.endswith(".toml")
    ]
