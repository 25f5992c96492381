"""Playgrounds with what dsda-doom changed or gained between 0.25 and 0.29."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

from painchance.engines.doom.formats.demo import JUMP
from tools.cases.draft import RULES, Draft
from tools.cases.scenarios import numbers as n
from tools.cases.scenarios.playground import Theme, build

_NOSECTOR, _NOBLOCKMAP = 8, 16
_FIGHT = Theme(monsters=(n.IMP, n.ZOMBIEMAN), floors=(0, 0, 8, 16), untagged=0, size=5, tics=900)


def recent(seed: int) -> Iterator[Draft]:
    """Extended demos, relinking by flags, spare frames, and the choice and lowering of weapons."""
    for rules in RULES:
        rng = random.Random(f"{seed} {rules}")
        for name, (where, patch) in _PATCHES.items():
            if rules in where:
                yield build(name, rules, replace(_FIGHT, patch=patch(rng)), rng)
        yield _jumping(rules, rng)


def _jumping(rules: str, rng: random.Random) -> Draft:
    draft = build("jumping", rules, Theme(untagged=0, dolls=rng.randrange(2), tics=900), rng)
    demo = draft.demo
    demo.extended, demo.air_control = True, rng.random() < 0.75
    demo.commands = [
        it._replace(buttons=it.buttons | JUMP * (rng.random() < 0.2)) for it in demo.commands
    ]
    return draft


def _phasing(rng: random.Random) -> str:
    """An imp in pain leaves the blockmap for a while."""
    flags = rng.choice((_NOBLOCKMAP, _NOBLOCKMAP, _NOBLOCKMAP | _NOSECTOR))
    return (
        "Thing 12\nHit points = 300\nPain chance = 256\nInjury frame = 4000\n\n"
        f"Frame 4000\nDuration = {rng.randint(1, 70)}\nNext frame = 4001\nArgs1 = {flags}\n\n"
        f"Frame 4001\nDuration = 1\nNext frame = 444\nArgs1 = {flags}\n\n"
        "[CODEPTR]\nFRAME 4000 = AddFlags\nFRAME 4001 = RemoveFlags\n\n"
    )


def _bursting(rng: random.Random) -> str:
    """Fireballs are in the blockmap until they burst."""
    return (
        "Thing 32\nBits = NOGRAVITY+DROPOFF+MISSILE\n\n"
        f"Frame {(frame := rng.randint(99, 101))}\nArgs1 = {_NOBLOCKMAP}\n\n"
        f"[CODEPTR]\nFRAME {frame} = AddFlags\n\n"
    )


def _spare_frames(rng: random.Random) -> str:
    frame = rng.randint(1076, 1084)
    return (
        f"Thing 12\nDeath frame = {frame}\n\nFrame {frame}\nSprite number = 0\n\n"
        "Thing 2\nDropped item = 146\n\nThing 146\nInitial frame = 806\n\n"
    )


def _running_dry(rng: random.Random) -> str:
    """The chainsaw needs rockets, and the pistol cells."""
    bullets = rng.choice((0, 5, 50))
    return (
        "Weapon 7\nAmmo type = 3\n\nWeapon 1\nAmmo type = 2\n\n"
        f"Misc 0\nInitial Bullets = {bullets}\n\n"
    )


def _lowering(rng: random.Random) -> str:
    """Weapons lower themselves after a shot, with none chosen to come next."""
    ends = rng.sample(((16, 11), (30, 19), (54, 50), (61, 58), (78, 75)), 4)
    return "".join(f"Frame {last}\nNext frame = {lower}\n\n" for last, lower in ends)


_PATCHES: dict[str, tuple[tuple[str, ...], Callable[[random.Random], str]]] = {
    "phasing": (("mbf21",), _phasing),
    "bursting": (("mbf21",), _bursting),
    "spare-frames": (("boom", "mbf21"), _spare_frames),
    "running-dry": (("vanilla",), _running_dry),
    "lowering": (("mbf21",), _lowering),
}
