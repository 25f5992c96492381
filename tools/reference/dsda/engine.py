"""Run stock dsda-doom headless, watched by probe.c."""

from __future__ import annotations

import functools
import hashlib
import json
import os
import platform
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from painchance.formats.iwad import find_iwad
from tools.cases.case import ENGINE_VERSION, Case

# The engine's random streams, by number.
STREAMS = """skullfly damage crush genlift killtics damagemobj painchance lights explode respawn
lastlook spawnthing spawnpuff spawnblood missile shadow plats punch punchangle saw plasma gunshot
misfire shotgun bfg slimehurt dmspawn missrange trywalk newchase newchasedir see facetarget
posattack sposattack cposattack spidrefire troopattack sargattack headattack bruisattack tracer
skelfist scream brainscream cposrefire brainexp spawnfly misc all_in_one opendoor targetsearch
friends threshold skiptarget enemystrafe avoidcrush stayonlift helpfriend dropoff randomjump defect
heretic mbf21 hexen""".split()

# Debian 13's package and its libraries, as `install` unpacks them.
ROOT = Path(
    os.environ.get("PAINCHANCE_DSDA") or f"~/.cache/painchance/dsda-doom-{ENGINE_VERSION}"
).expanduser()

_BUILD_ID = bytes.fromhex("6fe344edcea5a24f974147d9153fe0e74491c2ea")  # of 0.29.0+dfsg-1
_INSTALL = (
    "apt-get install mmdebstrap freedoom zdbsp gcc libc6-dev, then "
    "python -m tools.reference.dsda.install (Debian, x86-64)"
)
_PROBE = Path(__file__).resolve().with_name("probe.c")
_CONFIG = 'dsda_auto_key_frame_depth 0\nscreen_resolution "320x200"\nvideomode "Software"\n'


class Missing(Exception):
    """A program that the tools need is not installed."""


class Crashed(Exception):
    """The engine crashed, gave up or hung before the demo's end."""


@dataclass(frozen=True)
class Run:
    tics: int
    end: str  # demo, exit, reborn or limit
    complevel: int
    sim_seconds: float
    startup_seconds: float
    outputs: dict[str, bytes]


def program(name: str) -> str:
    path = shutil.which(name, path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")
    if not path:
        raise Missing(f"{name} not found: {_INSTALL}")
    return path


@functools.cache
def find() -> tuple[str, ...]:
    """The command that starts the engine, on its own libraries and with the probe."""
    path, libraries = ROOT / "usr/games/dsda-doom", ROOT / "usr/lib/x86_64-linux-gnu"
    if not path.exists() or platform.machine() != "x86_64":
        raise Missing(f"dsda-doom {ENGINE_VERSION} is not in {ROOT}: {_INSTALL}")
    if _BUILD_ID not in path.read_bytes()[:4096]:
        raise Missing(f"{path} is not the build whose addresses are in {_PROBE.name}")
    return (
        str(libraries / "ld-linux-x86-64.so.2"),
        *("--library-path", f"{libraries}:{libraries}/pulseaudio"),
        *("--preload", str(_build_probe())),
        str(path),
    )


def play(
    case: Case,
    outputs: Sequence[str] = (),
    tics: int | None = None,
    extra: Sequence[str] = (),
    timeout: float = 600,
) -> Run:
    """Play a case once. `outputs` are among TRACE, RNG, ACTIONS and TABLES."""
    engine = find()
    with tempfile.TemporaryDirectory(prefix="painchance-record-") as tmp:
        Path(tmp, "played.lmp").write_bytes(case.demo_bytes())
        Path(tmp, "engine.cfg").write_text(_CONFIG, encoding="utf-8")
        env = dict.fromkeys(("HOME", "TMPDIR", "XDG_RUNTIME_DIR"), tmp)
        env |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        env |= {"DOOMWADDIR": str(ROOT / "usr/share/dsda-doom")}  # not another version's
        env |= {f"PROBE_{name}": f"{tmp}/{name}" for name in ("STATUS", *outputs)}
        env |= {"PROBE_TICS": str(tics)} if tics is not None else {}
        env |= {"PROBE_ONWARD": "1"} if case.onward else {}
        env |= {"PROBE_SECTORS": "1"} if case.sectors else {}
        command = [*engine, "-iwad", str(find_iwad(case.iwad).resolve()), "-config", "engine.cfg"]
        command += ["-noautoload", "-nosound", "-nodraw", "-no_message_box"]
        command += ["-timedemo", "played.lmp", *extra]
        for flag, paths in (("-file", case.wad_paths()), ("-deh", case.patch_paths())):
            command += [flag, *map(str, paths)] if paths else []
        launched = time.monotonic_ns()
        try:
            run = subprocess.run(
                command, env=env, cwd=tmp, timeout=timeout,
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            )  # fmt: skip
        except subprocess.TimeoutExpired:
            raise Crashed(f"dsda-doom did not finish in {timeout} s") from None
        status_file = Path(tmp, "STATUS")
        if run.returncode or not status_file.exists() or not status_file.stat().st_size:
            said = run.stdout.decode(errors="replace").strip().splitlines()
            tail = " / ".join([line for line in said if "dsda_SaveWadStats" not in line][-2:])
            raise Crashed(f"dsda-doom stopped early (status {run.returncode}): {tail}")
        status = json.loads(status_file.read_text(encoding="utf-8"))
        if not status["first_tic_at_ns"]:
            raise Crashed("the demo holds no tics")
        return Run(
            status["tics"],
            status["end"],
            status["complevel"],
            max(status["sim_ns"], 1) / 1e9,
            (status["first_tic_at_ns"] - launched) / 1e9,
            {name: Path(tmp, name).read_bytes() for name in outputs},
        )


def _build_probe() -> Path:
    cache = Path(tempfile.gettempdir(), f"painchance-probe-{os.getuid()}")
    cache.mkdir(mode=0o700, exist_ok=True)
    if cache.is_symlink() or cache.stat().st_uid != os.getuid():
        raise Missing(f"{cache} is not yours; set TMPDIR")
    library = cache / (hashlib.sha256(_PROBE.read_bytes()).hexdigest()[:16] + ".so")
    if not library.exists():
        part = f"{library}.{os.getpid()}"
        command = [program("cc"), "-O2", "-shared", "-fPIC", str(_PROBE), "-o", part]
        if subprocess.run(command).returncode:
            raise Missing(f"cannot compile {_PROBE.name}: {_INSTALL}")
        os.replace(part, library)
    return library
