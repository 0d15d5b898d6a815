"""Puts the compiled search kernel in every wheel, editable ones too, if there is a compiler."""

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # It also removes itself after a failure, when `finalize` is not called.
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        kernel = runpy.run_path(str(Path(self.root, "build", "kernel.py")))
        try:
            binary = kernel["build"](Path(self.folder.name))
        except kernel["NoCompiler"] as error:
            self.app.display_warning(str(error))
            self.app.display_warning(
                "The search was not compiled: the game will search less. "
                "Install a C compiler, then install the game again."
            )
            return
        included = "force_include_editable" if version == "editable" else "force_include"
        build_data[included][str(binary)] = binary.name
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
