"""Unpack Debian 13's dsda-doom and its libraries outside the checkout, unless they are there.

    python -m tools.reference.dsda.install

It needs Debian on x86-64, and mmdebstrap. Nothing is installed in the system. The folder is
$PAINCHANCE_DSDA, or else one in ~/.cache/painchance.
"""

from __future__ import annotations

import platform
import shlex
import subprocess
import tempfile
from pathlib import Path

from tools import command
from tools.reference.dsda import engine

# The engine draws and plays nothing here, and these are most of the download.
_LEFT_OUT = ("libglx-mesa0", "libllvm19", "timgm6mb-soundfont")


def mirror() -> str:
    """The one from which apt takes this system's own packages."""
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    query = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    found = subprocess.check_output([*query, f"Release: {release}", "Component: main"], text=True)
    if not found.split():
        raise engine.Missing(f"apt has no source for Debian's {release}")
    return found.split()[0]


def unpack(root: Path) -> None:
    root.parent.mkdir(parents=True, exist_ok=True)
    as_if_installed = "".join(
        f"Package: {name}\nStatus: install ok installed\nVersion: 9:9\nArchitecture: amd64\n\n"
        for name in _LEFT_OUT
    )
    with tempfile.TemporaryDirectory(dir=root.parent) as tmp:  # so that `root` is whole or absent
        Path(tmp).chmod(0o755)
        options = [
            "--variant=extract",
            "--include=dsda-doom",
            "--keyring=/usr/share/keyrings/debian-archive-keyring.gpg",
            f'--setup-hook=printf %s {shlex.quote(as_if_installed)} > "$1/var/lib/dpkg/status"',
        ]
        where = ["trixie", f"{tmp}/root", f"deb {mirror()} trixie main"]
        if subprocess.run([engine.program("mmdebstrap"), *options, *where]).returncode:
            raise engine.Missing("mmdebstrap could not unpack dsda-doom")
        Path(tmp, "root").rename(root)


def main() -> int:
    command.parser(__doc__).parse_args()
    if not engine.ROOT.exists():
        unpack(engine.ROOT)
    engine.find()
    print(f"dsda-doom is in {engine.ROOT}")
    return 0


if __name__ == "__main__":
    command.run(main)
