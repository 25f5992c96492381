"""DeHackEd's own blocks. Each takes its header line and reads on to the block's end."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from painchance.diagnostics import InputError, Position
from painchance.engines.doom import stock
from painchance.engines.doom.defs import NO_AMMO, Definition, Definitions, Pointer
from painchance.engines.doom.formats.dehacked import fields
from painchance.engines.doom.formats.dehacked.numbers import (
    HEADER_NUMBER,
    SPACE,
    header_number,
    unwrapped,
)
from painchance.engines.doom.formats.dehacked.reader import (
    HEADER,
    Reader,
    lost_pointer_message,
    shorten,
)
from painchance.formats.limits import TextBudget

# The engine doubles its table of frames until a number fits, and past this the size overflows.
MAX_FRAME_NUMBER = (1076 << 20) - 1
MAX_NUMBER = 2**31 - 1  # past it, the engine would take a block for that of another number

_NUMBERED = re.compile(rf"\S+\s+{HEADER_NUMBER}(.*)", re.ASCII | re.DOTALL)
POINTER_HEADER = re.compile(rf"\S+\s+{HEADER_NUMBER}\s*\(\s*\S+\s+{HEADER_NUMBER}", re.ASCII)
_TEXT = re.compile(rf"\S+\s+{HEADER_NUMBER}\s*{HEADER_NUMBER}", re.ASCII)
_INFIGHT = {202: False, 221: True}  # the machine code that DeHackEd wrote for "off" and "on"
_ENGINE_NO_AMMO = 7  # the engine's own number for no ammunition, which a patch may give too
_SPARE_AMMO = (4, 5)  # Heretic's slots, which the engine lets a Doom patch fill to no effect


@dataclass(slots=True)
class Target:
    """The definitions that a run of patches changes, and what one patch remembers for the next."""

    definitions: Definitions
    renamed_sprites: set[int] = field(default_factory=set)
    renamed_sounds: set[int] = field(default_factory=set)
    budget: TextBudget = field(default_factory=TextBudget)
    is_id24: bool = False  # the patch that is being read says so

    def make_room(self, frame: int, position: Position) -> None:
        """Mentioning a frame brings into being all those below it, and some above."""
        if frame > MAX_FRAME_NUMBER:
            raise InputError(f"frame {frame} is above the limit of {MAX_FRAME_NUMBER}", position)
        while frame >= self.definitions.frame_count:
            self.definitions.frame_count *= 2

    def mention_thing(self, number: int) -> None:
        if number > 0 and number not in self.definitions.things:
            self.definitions.edit_thing(number)


def assign(definition: Definition, name: str, value: int, position: Position) -> None:
    setattr(definition, name, value)
    definition.origins[name] = position


def read_thing(reader: Reader, header: str, target: Target) -> None:
    number, title = number_and_title(reader, header, fields.THING, "Thing")
    if number is None:
        return
    if number < 0 and target.is_id24:
        _skip_for_id24(reader, header, target, f"thing {number}")
        return
    if number < 1:
        _refuse_values(reader, fields.THING, "Thing", f"there is no thing {number}: 1 is the first")
        return
    thing = target.definitions.edit_thing(number)
    thing.position = reader.here
    thing.title = title or thing.title
    for name, value, position in reader.values(fields.THING, "Thing"):
        if name == "drop":
            target.mention_thing(value)
        elif value < 0 and name in ("infighting_group", "splash_group"):
            raise InputError(f"{name.replace('_', ' ').capitalize()} cannot be below 0", position)
        assign(thing, name, value, position)
    while reader.left_out:
        target.definitions.leave_out(reader.left_out.pop(0), number)


def read_frame(reader: Reader, header: str, target: Target) -> None:
    number, _ = number_and_title(reader, header, fields.FRAME, "Frame")
    if number is None:
        return
    here = reader.here
    if number < 0 and target.is_id24:
        _skip_for_id24(reader, header, target, f"frame {number}")
        return
    if number < 0:
        reader.notice("block-ignored", f"there is no frame {number}: the block is ignored")
        return
    if "=" in header.partition("(")[0].partition("#")[0]:
        reader.notice("pointer-lost", lost_pointer_message(header))
    target.make_room(number, here)
    frame = target.definitions.edit_frame(number)
    frame.position = here
    for name, value, position in reader.values(fields.FRAME, "Frame"):
        if name in fields.SLOTS:
            frame.slots[name] = value
        else:
            setattr(frame, name, value)
        frame.origins[name] = position


def read_pointer(reader: Reader, header: str, target: Target) -> None:
    """`Pointer 12 (Frame 34)`: only the number in brackets counts."""
    found = POINTER_HEADER.match(header)
    if found is None:
        _unnumbered(reader, header, fields.POINTER, "Pointer", "Pointer 12 (Frame 34)")
        return
    if reader.cut_short:
        raise reader.truncated(header)
    number = header_number(found[2])
    if number < 0:
        reader.notice("block-ignored", f"there is no frame {number}: the block is ignored")
        return
    target.make_room(number, reader.here)
    for _, source, position in reader.values(fields.POINTER, "Pointer"):
        if source < 0:
            raise InputError(f"there is no frame {source} to take a codepointer from", position)
        target.make_room(source, position)
        # The pointer is the one that the source had before any patch.
        original = stock.doom().frames.get(source)
        pointer = Pointer(original.action if original else "", position, copied=True)
        give_pointer(target, number, pointer)


def give_pointer(target: Target, number: int, pointer: Pointer) -> None:
    frame = target.definitions.edit_frame(number)
    frame.pointers.append(pointer)
    if pointer.position is not None:
        frame.origins["action"] = pointer.position
        frame.position = frame.position or pointer.position


def read_weapon(reader: Reader, header: str, target: Target) -> None:
    number, title = number_and_title(reader, header, fields.WEAPON, "Weapon")
    if number is None:
        return
    weapons = target.definitions.weapons
    if not 0 <= number < len(weapons) and target.is_id24:
        _skip_for_id24(reader, header, target, f"weapon {number}")
        return
    if not 0 <= number < len(weapons):
        cause = f"there is no weapon {number}: they go from 0 to {len(weapons) - 1} except in ID24"
        _refuse_values(reader, fields.WEAPON, "Weapon", cause)
        return
    weapon = weapons[number]
    weapon.position = reader.here
    weapon.title = title or weapon.title
    for name, value, position in reader.values(fields.WEAPON, "Weapon"):
        if name == "ammo" and value == _ENGINE_NO_AMMO:
            value = NO_AMMO
        elif name == "ammo" and target.is_id24 and not 0 <= value <= NO_AMMO:
            _only_in_id24(reader, f"ammo type {value}", "the weapon is played as needing none")
            value = NO_AMMO
        elif name == "ammo_per_shot":
            weapon.ammo_per_shot_given = True
        assign(weapon, name, value, position)


def read_ammo(reader: Reader, header: str, target: Target) -> None:
    number, _ = number_and_title(reader, header, fields.AMMO, "Ammo")
    if number is None:
        return
    kinds = target.definitions.ammo
    cause = f"there is no ammo {number}: they go from 0 to {len(kinds) - 1}"
    if not 0 <= number < len(kinds) and target.is_id24:
        _skip_for_id24(reader, header, target, f"ammo {number}")
    elif number in _SPARE_AMMO:
        reader.notice("block-ignored", cause)
        skip_block(reader, header, target)
    elif not 0 <= number < len(kinds):
        _refuse_values(reader, fields.AMMO, "Ammo", cause)
    else:
        kinds[number].position = reader.here
        for name, value, position in reader.values(fields.AMMO, "Ammo"):
            assign(kinds[number], name, value, position)


def read_misc(reader: Reader, header: str, target: Target) -> None:
    misc = target.definitions.misc
    misc.position = reader.here
    for name, value, position in reader.values(fields.MISC, "Misc"):
        if name == "species_infight":
            if value not in _INFIGHT:
                reader.notice("value-ignored", "Monsters Infight is 202 (off) or 221 (on): ignored")
                continue
            value = _INFIGHT[value]
        elif name == "bfg_cells":
            bfg = next(weapon for weapon in target.definitions.weapons if weapon.name == "bfg")
            assign(bfg, "ammo_per_shot", value, position)
        assign(misc, name, value, position)


def skip_block(reader: Reader, header: str, target: Target) -> None:
    """A block with no bearing on play: sounds, sprite offsets, cheats, par times, music."""
    for line in reader.block():
        if HEADER.match(line):
            reader.pass_over(line, header.split()[0])


def _skip_for_id24(reader: Reader, header: str, target: Target, what: str) -> None:
    _only_in_id24(reader, what, "the block is ignored")
    skip_block(reader, header, target)


def _only_in_id24(reader: Reader, what: str, outcome: str) -> None:
    message = f"only ID24 has {what}, which lies outside dsda-doom's tables: here {outcome}"
    reader.notice("id24-only", message)
    reader.left_out.append(f"ID24's {what} is not supported: {outcome}")


def read_text(reader: Reader, header: str, target: Target) -> None:
    """`Text 4 6` is followed by four characters to find and six to put in their place."""
    here = reader.here
    found = _TEXT.match(header)
    if found is None:
        if re.fullmatch(r"text[\s\d+-]*", header, re.IGNORECASE):
            raise InputError("a Text block needs two lengths, as in 'Text 4 6'", here)
        reader.notice("line-ignored", f"{shorten(header)} looks like a Text block with no lengths")
        return
    old_length, new_length = header_number(found[1]), header_number(found[2])
    if old_length < 0 or new_length < 0:
        raise InputError("a Text block's lengths cannot be below 0", here)
    text = reader.characters(old_length + new_length)
    if len(text) < old_length + new_length:
        raise InputError(
            f"truncated patch: this Text block claims {old_length + new_length} characters, "
            f"but only {len(text)} follow",
            here,
        )
    _report_eaten_headers(reader, text, here)
    old, new = text[:old_length], text[old_length:]
    names = target.definitions
    if old_length == new_length == 4 and _rename(names.sprites, target.renamed_sprites, old, new):
        check_sprite_name(reader, new, here)
        return
    if old_length < 7 and new_length < 7:
        before = set(target.renamed_sounds)
        _rename(names.sounds, target.renamed_sounds, old, new)
        names.sound_origins |= dict.fromkeys(target.renamed_sounds - before, here)


def check_sprite_name(reader: Reader, name: str, here: Position) -> None:
    """The engine keeps a new name as written, and compares it with lumps' names in upper case."""
    if name.isascii() and name != name.upper():
        message = f"dsda-doom finds no pictures for the sprite {name!r}: write {name.upper()!r}"
        reader.notice("text-form", message, here)


def _rename(names: dict[int, str], renamed: set[int], old: str, new: str) -> bool:
    for number, name in names.items():
        if name.lower() == old.lower() and number not in renamed:
            names[number] = new
            renamed.add(number)
            return True
    return False


def _report_eaten_headers(reader: Reader, text: str, here: Position) -> None:
    rest_of_line = reader.lines[reader.index] if reader.index < len(reader.lines) else ""
    *whole_lines, last_piece = text.split("\n")
    eaten = whole_lines[1:] + ([last_piece + rest_of_line] if whole_lines and last_piece else [])
    for line in filter(HEADER.match, eaten):
        message = f"this Text block's lengths run on into {shorten(line)}, so that block is lost"
        reader.notice("block-lost", message, here)
        reader.lost_block_reported = True


def number_and_title(
    reader: Reader, header: str, known: fields.Fields, block: str
) -> tuple[int | None, str]:
    found = _NUMBERED.match(header)
    if found is None:
        _unnumbered(reader, header, known, block, f"{block} 1")
        return None, ""
    rest = found[2].strip(SPACE)
    if reader.cut_short and ")" not in rest and "=" not in rest:
        raise reader.truncated(header)
    if abs(unwrapped(found[1])) > MAX_NUMBER:
        cause = f"{block.lower()} {found[1][:40]} is beyond the limit of {MAX_NUMBER}"
        raise InputError(cause, reader.here)
    title = ""
    if rest.startswith("("):
        title = reader.readable(_in_brackets(rest)).strip()
    return header_number(found[1]), title


def _in_brackets(text: str) -> str:
    depth = 0
    for index, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if depth == 0:
            return text[1:index]
    return text[1:]


def _unnumbered(reader: Reader, header: str, known: fields.Fields, block: str, form: str) -> None:
    """Prose that happens to begin with a block's name is harmless, until it has values."""
    cause = f"{shorten(header)} lacks its number, as in '{form}'"
    if reader.cut_short and header.split()[0].lower() == block.lower():
        raise reader.truncated(header)
    _refuse_values(reader, known, block, cause)


def _refuse_values(reader: Reader, known: fields.Fields, block: str, cause: str) -> None:
    """The engine would write this block's values outside its tables."""
    here = reader.here
    if next(reader.values(known, block), None) is not None:
        raise InputError(cause, here)
    reader.notice("block-ignored", cause, here)
