"""What the target port lacks, what ports read differently, and patches that undo each other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from painchance.diagnostics import InputError, Position
from painchance.engines.doom import defs, stock
from painchance.engines.doom.defs import Definition, Definitions, FrameDef
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.rules import Rules
from painchance.formats.text import decode_lump
from painchance.results.check import WARNING, Finding
from painchance.results.codes import found

# The last thing and frame of each engine's tables, which later ports let a patch extend.
_LAST = {"vanilla": (137, 966), "boom": (139, 967), "mbf": (144, 1075)}
_MBF21_FIELDS = (
    *("flags2", "infighting_group", "projectile_group", "splash_group", "fast_speed"),
    *("melee_range", "rip_sound"),
)
_FATAL = ("things", "frames", "codeptr")  # a field or a flag is only passed over
_MBF_FLAGS = ("TOUCHY", "BOUNCES", "FRIEND")
_COPY = re.compile(r"codep frame = *(\d{1,9})", re.IGNORECASE)
_POINTER = re.compile(r"pointer +(\d{1,9}) *\( *frame +(\d{1,9})", re.IGNORECASE)


def lacking(definitions: Definitions, rules: Rules) -> Iterator[Finding]:
    if rules.name not in _LAST:
        return
    said: set[str] = set()
    for topic, position, what in _extensions(definitions, rules):
        if position is not None and topic not in said:
            said.add(topic)
            severity = "" if topic in _FATAL else WARNING
            yield found("port-lacks", position, f"{rules.name} has no {what}", severity=severity)


def _extensions(
    definitions: Definitions, rules: Rules
) -> Iterator[tuple[str, Position | None, str]]:
    last_thing, last_frame = _LAST[rules.name]
    for thing in definitions.things.values():
        if thing.number > last_thing:
            yield "things", thing.position, f"thing {thing.number}: its last is {last_thing}"
        for name in _MBF21_FIELDS:
            what = "MBF21 Bits" if name == "flags2" else name.replace("_", " ")
            yield name, thing.origins.get(name), f"{what} field, which came with MBF21"
        for flag in () if rules.friends else defs.flag_names(thing.flags, defs.THING_FLAGS):
            if flag in _MBF_FLAGS:
                yield flag, thing.origins.get("flags"), f"flag {flag}, which came with MBF"
    for weapon in definitions.weapons:
        for name, what in (("flags", "MBF21 Bits"), ("ammo_per_shot", "Ammo per shot")):
            yield what, weapon.origins.get(name), f"{what} for weapons, which came with MBF21"
    for frame in definitions.frames.values():
        if frame.number > last_frame:
            yield "frames", frame.position, f"frame {frame.number}: its last is {last_frame}"
        for pointer in frame.pointers if rules.name == "vanilla" else ():
            if not pointer.copied:
                yield "codeptr", pointer.position, "[CODEPTR] section, which came with Boom"


def pointer_blocks(mod: DoomMod) -> Iterator[Finding]:
    """The loader keeps only what these blocks come to, so their numbers are read again here."""
    built_in = sorted(stock.doom().frames.items())
    acting = [number for number, it in built_in if it.action and number <= _LAST["vanilla"][1]]
    frame_count = stock.doom().frame_count
    for patch in mod.patches:
        for line, text in enumerate(decode_lump(patch.data, patch.name).text.split("\n"), 1):
            if (copy := _COPY.match(text)) and int(copy[1]) >= frame_count:
                message = (
                    f"frame {copy[1]} is no stock frame, so it has no codepointer to copy, and "
                    "dsda-doom can crash"
                )
                fix = "Name the codepointer in [CODEPTR]."
                here = Position(patch.name, line)
                yield found("undefined-frame", here, message, help=fix, severity=WARNING)
            if not (header := _POINTER.match(text)):
                continue
            index, frame = int(header[1]), int(header[2])
            if index < len(acting) and acting[index] != frame:
                message = (
                    f"dsda-doom changes frame {frame} here, but ZDoom's family goes by the first "
                    f"number, which means frame {acting[index]}"
                )
                yield found("ports-disagree", Position(patch.name, line), message)


def conflicts(mod: DoomMod) -> Iterator[Finding]:
    """One finding for each thing, frame or weapon in which a patch undoes an earlier one."""
    earlier: dict[tuple[str, str], tuple[object, Position]] = {}
    for patch in mod.patches if len(mod.patches) > 1 else ():
        try:
            alone = replace(mod, patches=[patch]).definitions()
        except InputError:
            continue  # it makes sense only on top of the others
        for title, definition in _titled(alone):
            clashes = []
            for name, position in definition.origins.items():
                if position.file != patch.name:
                    continue
                value = _value(definition, name)
                old, where = earlier.get((title, name), (value, position))
                earlier[title, name] = value, position
                if old != value:
                    change = f"{name.replace('_', ' ')} from {old} ({where}) to {value}"
                    clashes.append((position, change))
            if clashes:
                more = f", and {len(clashes) - 1} more of its fields" * (len(clashes) > 1)
                position, change = clashes[0]
                yield found("patch-conflict", position, f"this changes {title}'s {change}{more}")


def _titled(definitions: Definitions) -> Iterator[tuple[str, Definition]]:
    yield from ((f"thing {number}", it) for number, it in definitions.things.items())
    yield from ((f"frame {number}", it) for number, it in definitions.frames.items())
    yield from ((f"weapon {it.number}", it) for it in definitions.weapons)
    yield from ((f"ammo {it.number}", it) for it in definitions.ammo)
    yield "the game", definitions.misc


def _value(definition: Definition, name: str) -> object:
    if isinstance(definition, FrameDef) and name == "action":
        return definition.action.lower() or "none"
    if isinstance(definition, FrameDef) and name in definition.slots:
        return definition.slots[name]
    return getattr(definition, name, None)
