"""Build and open Parlour, or run its tests. See `python3 build.py --help`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - older Pythons deserve a plain message
        sys.exit("Parlour needs Python 3.11 or newer.")
    if __spec__ is not None:
        sys.exit("`python -m build` finds Parlour's own build.py. For a wheel, run: pip wheel .")
    root = Path(__file__).resolve().parent
    sys.path.insert(0, str(root / "src"))
    from parlour.tasks import main

    sys.exit(main(root, sys.argv[1:]))
