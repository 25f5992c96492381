"""What the engine writes into the classes' defaults once they are all loaded."""

from __future__ import annotations

from painchance.engines.zdoom.lumps.directory import Directory
from painchance.engines.zdoom.lumps.lockdefs import read_locks
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.fields import put_int
from painchance.engines.zdoom.vm.program import Program

_DOOM_KEYS = "RedCard BlueCard YellowCard RedSkull BlueSkull YellowSkull KeyGreen KeyBlue KeyYellow"
_DOOM_WEAPONS = (
    "Fist Pistol Shotgun Chaingun RocketLauncher PlasmaRifle BFG9000 Chainsaw SuperShotgun"
)


def number_keys(program: Program, directory: Directory) -> None:
    """P_InitKeyMessages: a key's special1 is its place among those that Doom's locks name."""
    named = _DOOM_KEYS.lower().split()
    for lock in read_locks(directory):
        named = [] if lock is None else named + [it for group in lock.keys for it in group]
    keys = {key: it for key, it in program.classes.items() if it.descends_from("Key")}
    numbers = {key: at for at, key in enumerate(dict.fromkeys(filter(keys.get, named)), 1)}
    for key, kind in keys.items():
        put_int(kind.defaults, "special1", numbers.get(key, 0))


def mark_as_patched(program: Program, directory: Directory) -> None:
    """FinishDehPatch. Any patch does this to Doom's classes, and Freedoom has one."""
    if not directory.with_name("DEHACKED"):
        return
    for name in _DOOM_WEAPONS.lower().split():
        if kind := program.classes.get(name):
            put_int(kind.defaults, "bdehammo", 1)
    flag = flags.RETARGETAFTERSLAM
    for kind in program.classes.values():
        is_dooms = "actors/doom/" in kind.file.replace("\\", "/") or kind.file.endswith("/doom.zs")
        if kind.info is not None and kind.namespace.is_library and is_dooms:
            kind.defaults.ints[flag >> 5] |= 1 << (flag & 31)
