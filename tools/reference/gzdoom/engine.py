"""Asks the real GZDoom whether it loads a mod."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path

_SECONDS = 600
_LOADS = 57  # the status with which -norun ends
# All is loaded by then. What follows can take many minutes with a large mod.
_LAST_STEP = "D_CheckNetGame"
# An error in a declaration has the second form, as has a warning about one.
_ERROR = re.compile(
    r'(?:Script error, "[^"\n]*|^(?!Script ).*):([^":\n]*)(?:" line|, line) (\d+):[\n ](.*)',
    re.MULTILINE,
)


@dataclass(frozen=True, slots=True)
class Verdict:
    loads: bool
    file: str = ""  # of the first error: its path in the mod, in lower case
    line: int = 0
    message: str = ""

    def __str__(self) -> str:
        return "loads" if self.loads else f"{self.file}:{self.line}: {self.message}"


def refusal(output: str, harmless: frozenset[str] = frozenset()) -> Verdict:
    """`harmless` are the errors that the engine prints even for the mod as it was."""
    for found in _ERROR.finditer(output):
        if found[3] not in harmless:
            return Verdict(False, found[1].lower(), int(found[2]), found[3])
    return Verdict(False, message=" ".join(output.strip().splitlines()[-2:]))


def errors_in(output: str) -> frozenset[str]:
    return frozenset(it[3] for it in _ERROR.finditer(output))


def run(engine: Path, iwad: Path, mod: Path) -> tuple[bool, str]:
    """Whether it loads, and what it printed."""
    with tempfile.TemporaryDirectory() as home:
        config = Path(home, "engine.ini")
        config.write_text("[GlobalSettings]\nanonstats_enabled411=0\n", encoding="utf-8")
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), home)
        command = ["stdbuf", "-oL", str(engine), "-iwad", str(iwad), "-config", str(config)]
        command += ["-noautoload", "-noautoexec", "-nosound", "-nostartup", "-norun"]
        with subprocess.Popen(
            [*command, "-file", str(mod)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="latin-1",
            env=os.environ | homes | {"SDL_VIDEODRIVER": "dummy"},
        ) as process:
            assert process.stdout is not None
            watch = threading.Timer(_SECONDS, process.kill)  # it can outlast a polite signal
            watch.start()
            output = ""
            try:
                for line in process.stdout:
                    output += line
                    if line.startswith(_LAST_STEP):
                        return True, output
                status = process.wait()
            finally:
                watch.cancel()
                process.kill()
    return status == _LOADS, output if status >= 0 else f"{output}\nEnded by signal {-status}."
