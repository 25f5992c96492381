"""Build a compiled copy of the package from the sources as they are now, and print its path.

    PYTHONPATH=$(python -m tools.build) pytest

The copy lives outside `src/`, so an old extension can never hide an edit. Only a group whose
sources changed is compiled again.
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
    parser.add_argument(
        "--groups", default="doom,zdoom,quake", help="which of setup.py's to compile"
    )
    options = parser.parse_args()
    folder: Path = options.into.resolve()
    package = folder / "lib"
    shutil.rmtree(package, ignore_errors=True)
    shutil.rmtree(folder / "src", ignore_errors=True)
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.py", "pyproject.toml", "README.md"):
        shutil.copy2(ROOT / name, folder)
    built = folder / f"extensions-{options.groups}"
    run = subprocess.run(
        [sys.executable, "setup.py", "build_ext", "--build-lib", str(built)],
        cwd=folder,
        env={**os.environ, "PAINCHANCE_COMPILE": options.groups},
        capture_output=True,
        text=True,
    )
    # The extensions are optional, so a failed compile is only a warning to setuptools.
    if run.returncode or "failed" in run.stderr:
        shutil.rmtree(built, ignore_errors=True)
        print(run.stdout, run.stderr, sep="\n", file=sys.stderr)
        return 1
    shutil.copytree(folder / "src", package)
    for extension in built.rglob("*.*"):
        relative = extension.relative_to(built)
        source = package / relative.parent / (relative.name.split(".")[0] + ".py")
        if source.exists() or "__mypyc" in relative.name:
            shutil.copy2(extension, package / relative)
    print(package)
    return 0


if __name__ == "__main__":
    sys.exit(main())
