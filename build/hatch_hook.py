"""Puts the compiled search kernel in every wheel, editable ones too, if there is a compiler."""

import runpy
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import (  # type: ignore[import-not-found, unused-ignore]
    BuildHookInterface,
)


class KernelHook(BuildHookInterface):  # type: ignore[misc, type-arg, unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = Path(tempfile.mkdtemp())
        build = runpy.run_path(str(Path(self.root, "build", "kernel.py")))["build"]
        try:
            binary = build(self.folder)
        except subprocess.CalledProcessError:
            self.app.display_warning("The search was not compiled: the game will search less.")
            return
        included = "force_include_editable" if version == "editable" else "force_include"
        build_data[included][str(binary)] = binary.name
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
