"""Hatchling's build hook: the wheel carries compiled translations."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        translations = runpy.run_path(str(Path(self.root, "config", "translations.py")))
        translations["COMPILED"].unlink(missing_ok=True)
        translations["compile_catalogues"]()
