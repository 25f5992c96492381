"""The place in a DECOHack source that a line of its patch comes from."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property

from painchance.diagnostics import Position, UnknownName
from painchance.engines.doom.decohack.constants import frame_number
from painchance.engines.doom.decohack.frames import LABELS, Frames
from painchance.engines.doom.decohack.owners import Owner, Owners
from painchance.engines.doom.defs import UNIT, Definitions
from painchance.engines.doom.formats.dehacked import fields
from painchance.engines.doom.names import Names
from painchance.formats.text import decode_text
from painchance.model.setup import Named, Role
from painchance.mods.decohack.origin import Origin
from painchance.mods.decohack.outline import read_outline, whole_number
from painchance.mods.mod import Mod

# The fields that are one word and a number in DECOHack.
PROPERTIES = {
    **{"editor_number": "ednum", "health": "health", "speed": "speed", "radius": "radius"},
    **{"height": "height", "damage": "damage", "reaction_time": "reactiontime", "mass": "mass"},
    **{"pain_chance": "painchance", "fast_speed": "fastspeed", "melee_range": "meleerange"},
    **{"infighting_group": "infightinggroup", "projectile_group": "projectilegroup"},
    **{"splash_group": "splashgroup", "ammo_per_shot": "ammopershot", "ammo": "ammotype"},
    **{"maximum": "max", "per_clip": "pickup"},
}
_FIELDS = {"thing": fields.THING, "weapon": fields.WEAPON, "ammo": fields.AMMO}
_HEADER = re.compile(
    r"(?:pointer \d+ \()?(thing|frame|weapon|ammo) (\d{1,10})\b(?: =.*| \(.*|\))?", re.IGNORECASE
)


class SourceMap:
    def __init__(self, origin: Origin, patch: bytes, definitions: Definitions) -> None:
        self.origin = origin
        self.outline = read_outline(origin.sources)
        self.owners = Owners(self.outline, definitions, origin.is_current)
        self._patch, self._definitions = patch, definitions

    @cached_property
    def frames(self) -> Frames:
        return Frames(self.outline, self.owners, self._definitions, self.origin.is_current)

    @cached_property
    def _lines(self) -> list[str]:
        return [it.strip() for it in decode_text(self._patch, self.origin.patch).text.split("\n")]

    def owner(self, kind: str, number: int) -> Owner | None:
        found = [it for it in self.owners.all if (it.kind, it.number) == (kind, number)]
        return found[0] if len(found) == 1 else None

    def position(self, line: int) -> Position | None:
        if not 0 < line <= len(self._lines):
            return None
        first = line - 1
        while first and self._lines[first] and not _HEADER.fullmatch(self._lines[first]):
            first -= 1
        if (header := _HEADER.fullmatch(self._lines[first])) is None:
            return None
        kind, number = header[1].lower(), int(header[2])
        if kind == "frame":
            return self._of_frame(number)
        owner = self.owner(kind, number)
        if owner is None:
            return None
        key, _, value = (it.strip() for it in self._lines[line - 1].partition("="))
        field = _FIELDS[kind].get(key.lower()) if first != line - 1 else None
        found = field and self.setting(owner, field.name, whole_number(value))
        block = owner.main_block
        return found or (block.head.position if block else None)

    def setting(self, owner: Owner, field: str, value: int | None) -> Position | None:
        """The line that gives a field this value, in its own blocks or those that it copies."""
        for label in (it for it, name in LABELS.get(owner.kind, {}).items() if name == field):
            state = self.frames.labelled(owner, label)
            return state.position if state and state is self.frames.state_of(value or 0) else None
        for block in owner.history() if field in PROPERTIES else ():
            if words := block.setting(PROPERTIES[field]):
                texts = [it.text for it in words[1:]]
                number = whole_number("".join(texts[: 1 + (texts[:1] == ["-"])]))
                is_same = number is not None and value in (number, number * UNIT)
                return words[0].position if is_same else None
        return None

    def _of_frame(self, number: int) -> Position | None:
        """A block that names the frame by its number has the last word on it, if it comes last."""
        state, blocks = self.frames.state_of(number), self.outline.blocks
        later = blocks[blocks.index(state.block) + 1 :] if state else blocks
        named = [
            it
            for it in later
            if (it.kind, it.verb) == ("state", "") and frame_number(it.names[0]) == number
        ]
        return named[-1].head.position if named else state.position if state else None


def source_maps(mod: Mod, definitions: Definitions) -> dict[str, SourceMap]:
    """By the patch's name."""
    patches = {it.name: it.data for it in mod.patches}
    origins = (it for it in mod.origins if it.patch in patches)
    return {it.patch: SourceMap(it, patches[it.patch], definitions) for it in origins}


def locate(maps: dict[str, SourceMap], position: Position) -> Position | None:
    found = maps.get(position.file)
    return found.position(position.line) if found and not found.origin.is_given else None


def resolve(names: Names, text: str, role: Role, maps: Callable[[], dict[str, SourceMap]]) -> Named:
    """A thing may also go by its name in the source, as in `auto thing ImpBall`."""
    try:
        return names.resolve(text, role)
    except UnknownName:
        is_identifier = role != "weapon" and text.strip().isidentifier()
        for source in reversed(maps().values()) if is_identifier else ():
            owner = source.owners.named("thing", text.strip())
            if owner and owner.number is not None:
                return names.resolve(f"thing-{owner.number}", role)
        raise
