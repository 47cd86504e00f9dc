"""The setuptools hook that builds the site into the wheel."""

import sys
from pathlib import Path

from setuptools.command.build_py import build_py


class BuildWithSite(build_py):
    def run(self) -> None:
        super().run()
        # setuptools loads this file on its own, so its package can't be imported at the top.
        package = Path(__file__).resolve().parent
        sys.path.insert(0, str(package.parent))
        from parlour.builder import build

        target = package if self.editable_mode else Path(self.build_lib, "parlour")
        build(package.parent.parent, target / "built")
