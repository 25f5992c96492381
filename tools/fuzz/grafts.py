"""Well-formed text with absurd values, which a fight is sure to meet.

It is made from the loaders' own tables, so a new codepointer or field is fuzzed once declared.
Each graft changes the imp and the pistol.
"""

from __future__ import annotations

from functools import cache
from random import Random

from painchance.engines.doom import stock
from painchance.engines.doom.actions import registry
from painchance.engines.doom.actions.spec import Spec, WeaponPointer
from painchance.engines.doom.eternity_defs import FLAG_FIELDS
from painchance.engines.doom.formats.dehacked import fields
from painchance.engines.doom.formats.edf import grammar
from tools.fuzz.mutate import whole

_THINGS = (12, 12, 32, 32, 1, 19, 31, 34, 38, 200)  # the imp and its ball, the player, and others
_EDF_THINGS = ("DoomImp", "DoomImpShot", "RocketShot", "LostSoul", "BulletPuff", "DoomPlayer")
LABELS = ("Spawn", "See", "Missile", "Pain", "Death")
_WEAPON_LABELS = ("Ready", "Fire", "Flash")
FRACTIONS = ("0.0", "0.5", "0.00001", "-1.5", "32767.9", "-32768.0", "1e9", "1e30", "-1e300")


@cache
def _pointers(for_weapon: bool, eternity: bool) -> list[Spec]:
    fit = (it.spec for it in registry.pointers() if issubclass(it, WeaponPointer) == for_weapon)
    kept = [it for it in fit if eternity or it.origin in ("doom", "mbf", "mbf21")]
    return kept + [it for it in kept if it.arguments] * 3


@cache
def _frames_of(owner: str) -> list[int]:
    return [it.number for it in stock.doom().frames.values() if it.label.startswith(f"{owner}.")]


def dehacked(chance: Random) -> str:
    blocks = []
    for _ in range(chance.randint(1, 4)):
        for_weapon = chance.random() < 0.35
        frames = _frames_of("pistol" if for_weapon else "imp")
        spec = chance.choice(_pointers(for_weapon != (chance.random() < 0.02), False))
        frame = chance.choice(frames)
        keys = {it.name: it.key for it in fields.FRAME.values()}
        lines = [f"[CODEPTR]\nFRAME {frame} = {spec.name}\n\nFrame {frame}"]
        for it in spec.arguments:
            usual = {"thing": _THINGS, "frame": frames}.get(it.meaning)
            value = chance.choice(usual) if usual and chance.random() < 0.9 else whole(chance)
            lines += [f"{keys[it.slot]} = {value}"] if chance.random() < 0.8 else []
        lines += [f"Duration = {chance.choice((0, 1, whole(chance)))}"] * (chance.random() < 0.3)
        lines += [f"Next frame = {chance.choice(frames)}"] * (chance.random() < 0.2)
        blocks.append("\n".join(lines))
    for _ in range(chance.randint(0, 3)):
        header, known = chance.choice(
            [(f"Thing {chance.choice(_THINGS)}", fields.THING)] * 6
            + [("Weapon 1", fields.WEAPON), ("Ammo 0", fields.AMMO), ("Misc 0", fields.MISC)]
        )
        lines = [header]
        for field in chance.choices(list(known.values()), k=chance.randint(1, 3)):
            value = chance.getrandbits(32) if field.flags else whole(chance)
            if field.name.endswith("frame") and chance.random() < 0.8:
                value = chance.choice(_frames_of("imp"))
            lines.append(f"{field.key} = {value}")
        blocks.append("\n".join(lines))
    return "\n\n" + "\n\n".join(blocks) + "\n"


def _real(chance: Random) -> str:
    return chance.choice(FRACTIONS) if chance.random() < 0.3 else str(whole(chance))


def states(chance: Random, labels: tuple[str, ...], calls: list[str], end: str = "") -> str:
    """Each label gets one of the calls, and then goes on to a label."""
    lines = []
    for label, call in zip(chance.sample(labels, len(calls)), calls, strict=True):
        tics = chance.choice((0, 1, 1, 2, 3, whole(chance) % 2**31))
        lines += [f"{label}:", f"TROO A 1{end}", f"TROO AB {tics} {call}"]
        lines.append(chance.choice(["Loop", "Stop", *[f"Goto {chance.choice(labels)}"] * 4]) + end)
    return "\n".join(lines)


def edf(chance: Random) -> str:
    sections = []
    for delta, name, labels in ("thing", "DoomImp", LABELS), ("weapon", "Pistol", _WEAPON_LABELS):
        specs = chance.choices(_pointers(delta == "weapon", True), k=chance.randint(1, len(labels)))
        lines = states(chance, labels, [_edf_call(chance, it, labels) for it in specs])
        sections.append(f'{delta}delta {{ name {name} states @"\n{lines}\n"@ }}')
    for _ in range(chance.randint(0, 3)):
        delta, name = chance.choice(
            [("thing", chance.choice(_EDF_THINGS))] * 6
            + [("weapon", "Pistol"), ("player", "DoomMarine"), ("puff", "BulletPuff")]
            + [("frame", "S_TROO_RUN1"), ("artifact", "AmmoClip"), ("health", "Medikit")]
        )
        keys = list(grammar.SECTIONS[f"{delta}delta"].keys.items())
        entries = [_edf_entry(chance, *it) for it in chance.choices(keys, k=chance.randint(1, 4))]
        sections.append(f"{delta}delta {{ name {name} {' '.join(entries)} }}")
    return "\n" + "\n".join(sections) + "\n"


def _edf_flags(chance: Random) -> str:
    return "|".join(chance.choice(chance.choice(FLAG_FIELDS)) for _ in range(3))


def _edf_call(chance: Random, spec: Spec, labels: tuple[str, ...]) -> str:
    given = []
    for it in spec.arguments + spec.extras:
        usual = {
            "thing": _EDF_THINGS,
            "frame": ("S_TROO_RUN1", "S_PISTOL", *labels),
            "label": labels,
            "counter": ("0", "1", "2"),
            "flags": (_edf_flags(chance),),
        }.get(it.meaning, it.words.replace("/", " ").split())
        given.append(chance.choice(usual) if usual and chance.random() < 0.9 else _real(chance))
    listed = ", ".join(f'"{it}"' for it in given)
    return f"A_{spec.name}({listed})" if given else f"A_{spec.name}"


def _edf_entry(chance: Random, key: str, form: str | grammar.Grammar) -> str:
    if not isinstance(form, str) or form in "al" or key.endswith(("state", "states", "name")):
        return ""
    words = _edf_flags(chance) if "flags" in key else chance.choice([*_EDF_THINGS, _real(chance)])
    signed = min(whole(chance), 2**31 - 1)
    values = {"i": signed, "f": signed % 32768, "b": "true", "s": f'"{words}"', "!": ""}
    return f"{key} {', '.join(str(values[it]) for it in form.strip('()'))}"
