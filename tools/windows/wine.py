"""Windows' Python in a Wine prefix. Linux downloads all that it needs, and Wine nothing."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

PYTHON = "3.12"

_DISABLED = (
    "mscoree,mshtml",  # or a new prefix downloads Mono and Gecko
    "winemenubuilder.exe,winspool.drv",  # or it looks at the desktop's menus and printers
    "winedbg.exe",  # so that a crash ends the process
    "wbemprox",  # Wine 8 aborts in the WMI query of `platform`, which can do without
)
# Wine 8 lacks this call. Without it, `shutil` copies as it did before Python 3.12.
_NO_COPYFILE2 = 'import _winapi; vars(_winapi).pop("CopyFile2", None)\n'
# pip takes the markers for Linux, whichever platform it is asked for.
_ONLY_ON_WINDOWS = ["colorama"]


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


class Wine:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.drive = folder / "prefix" / "drive_c"
        self.python = r"C:\venv\Scripts\python.exe"
        self.environment = {it: os.environ[it] for it in ("PATH", "USER") if it in os.environ} | {
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            # Microsoft's own C library comes with Python. Wine's has other mathematics.
            "WINEDLLOVERRIDES": ",".join(_DISABLED) + "=d;ucrtbase=n,b",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": windows_path(folder / "downloads"),
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        }

    @contextmanager
    def running(self) -> Iterator[None]:
        """Or Wine would start and stop its services for each command. Ends all of this prefix."""
        self.drive.parent.mkdir(parents=True, exist_ok=True)
        quietly = partial(subprocess.run, env=self.environment, stdout=DEVNULL, stderr=DEVNULL)
        quietly(["wineserver", "--persistent"])
        try:
            quietly(["wine", "wineboot"], check=True)
            self._unplug_ports()
            self._prepare()
            yield
        finally:
            quietly(["wineserver", "--kill"])

    def _unplug_ports(self) -> None:
        """At each start Wine links this machine's own, and a file called AUX would be one."""
        for link in (self.drive.parent / "dosdevices").iterdir():
            if link.name.startswith(("com", "lpt")):
                link.unlink()
                link.symlink_to(os.devnull)

    def _prepare(self) -> None:
        """What an earlier run made is kept."""
        marker = self.drive / "venv" / "Lib" / "site-packages" / "wine.pth"
        if marker.exists():
            return
        self.check("reg", "add", r"HKCU\Software\Wine", "/v", "Version", "/d", "win10", "/f")
        home = self.drive / "Python"
        shutil.rmtree(home, ignore_errors=True)
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(home)]
        source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, *source, f"python={PYTHON}"], check=True)
        shutil.rmtree(home / "lib", ignore_errors=True)  # pip, laid out for Linux, beside Lib
        self.check(r"C:\Python\python.exe", "-m", "venv", r"C:\venv")
        marker.write_text(_NO_COPYFILE2, encoding="utf-8")

    def download(self, requirements: Iterable[str]) -> None:
        pip = [sys.executable, "-m", "pip", "download", "-qq", "--only-binary", ":all:"]
        target = ["--platform", "win_amd64", "--python-version", PYTHON]
        into = ["--dest", str(self.folder / "downloads")]
        subprocess.run([*pip, *target, *into, *requirements, *_ONLY_ON_WINDOWS], check=True)

    def add_random_numbers(self) -> None:
        """Rust's library, and so watchfiles, needs a DLL that Wine 8 lacks. This one forwards."""
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if library.exists():
            return
        with zipfile.ZipFile(next(self.folder.glob("downloads/ziglang-*.whl"))) as wheel:
            zig = Path(wheel.extract("ziglang/zig.exe", self.folder))
        exports = zig.with_name("exports.def")
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", encoding="utf-8")
        zig.with_name("empty.c").touch()
        target = ["-target", "x86_64-windows-gnu"]
        self.check(windows_path(zig), "clang", *target, "-c", "empty.c", cwd=zig.parent)
        link = [windows_path(zig), "lld-link", "-dll", "-noentry", "empty.o"]
        self.check(*link, f"-def:{exports.name}", f"-out:{library.name}", cwd=zig.parent)
        shutil.move(zig.with_name(library.name), library)
        shutil.rmtree(zig.parent)

    def run(self, *words: str, cwd: Path | None = None) -> subprocess.CompletedProcess[bytes]:
        """It waits for the process, and not for its pipes, which an orphan may hold."""
        line, cwd = ["wine", *words], cwd or self.folder
        pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(line, cwd=cwd, env=self.environment, **pipes) as process:
            while True:
                has_ended = process.poll() is not None
                try:
                    out, errors = process.communicate(timeout=1)
                    break
                except subprocess.TimeoutExpired as so_far:
                    if has_ended:
                        out, errors = so_far.stdout or b"", so_far.stderr or b""
                        break
        return subprocess.CompletedProcess(line, process.returncode, out, errors)

    def check(self, *words: str, cwd: Path | None = None) -> str:
        done = self.run(*words, cwd=cwd)
        said = (done.stdout + done.stderr).decode(errors="replace").replace("\r\n", "\n")
        if done.returncode:
            raise OSError(f"{' '.join(words)} ended with status {done.returncode}\n{said[-5000:]}")
        return said.strip()
