"""A class's name means one thing throughout the game."""

import ast
from collections import defaultdict
from pathlib import Path

import game


def test_no_public_class_name_is_defined_twice():
    folder, files = Path(game.__file__).parent, defaultdict(list)
    for file in folder.rglob("*.py"):
        for node in ast.parse(file.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                files[node.name].append(file.relative_to(folder).as_posix())
    assert files["Board"] == ["engine/board.py"]
    assert {name: each for name, each in files.items() if len(each) > 1} == {}
