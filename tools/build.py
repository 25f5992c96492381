"""Build a compiled copy of the package from the sources as they are now, and print its path.

    PYTHONPATH=$(python -m tools.build) pytest

The copy lives outside `src/`, so an old extension can never hide an edit. Only a C file that
changed is compiled again.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "build" / "dev", metavar="FOLDER")
    parser.add_argument("--groups", default="doom,zdoom,quake", help="which to compile")
    options = parser.parse_args()
    folder: Path = options.into.resolve()
    package = folder / "lib"
    shutil.rmtree(package, ignore_errors=True)
    shutil.rmtree(folder / "src", ignore_errors=True)
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.rmtree(folder / "building", ignore_errors=True)
    shutil.copytree(ROOT / "building", folder / "building")
    for name in ("setup.py", "pyproject.toml", "README.md", "COPYING"):
        shutil.copy2(ROOT / name, folder)
    shutil.copytree(folder / "src", package)
    run = subprocess.run(
        [sys.executable, "setup.py", "--quiet", "build_ext", "--build-lib", str(package)],
        cwd=folder,
        env={**os.environ, "PAINCHANCE_COMPILE": options.groups},
        stdout=sys.stderr,
    )
    # To an installer, a failed compile is only a warning.
    if run.returncode or (package / "painchance" / "interpreted.reason").exists():
        return 1
    print(package)
    return 0


if __name__ == "__main__":
    sys.exit(main())
