"""DeHackEd as Eternity reads it, onto the definitions that its EDF has made."""

from __future__ import annotations

import re
from collections.abc import Iterable

from painchance.diagnostics import InputError, Position
from painchance.engines.doom import defs
from painchance.engines.doom import eternity_defs as edf
from painchance.engines.doom.defs import Pointer
from painchance.engines.doom.eternity_defs import EdfDefinitions, EdfFrame, EdfThing
from painchance.engines.doom.formats.dehacked import bex, blocks, eternity_items, fields, patch
from painchance.engines.doom.formats.dehacked.blocks import Target, assign
from painchance.engines.doom.formats.dehacked.fields import Field
from painchance.engines.doom.formats.dehacked.numbers import header_number
from painchance.engines.doom.formats.dehacked.reader import Reader
from painchance.formats.archives import Source

_THING = fields.THING | fields.table(
    Field("Bits", "flags", edf.FLAG_BITS[0]),
    Field("Bits2", "bits2", edf.FLAG_BITS[1]),
    Field("Bits3", "bits3", edf.FLAG_BITS[2]),
    Field("Translucency", "alpha"),
)
_FRAME = fields.FRAME | fields.table(
    Field("Particle event", ""),
    Field("Codep Frame", ""),
    *(Field(f"Args{n}", f"arg{n}", words_are_zero=True) for n in range(1, 9)),
)
_FLAG_FIELDS = {"flags": 0, "bits2": 1, "bits3": 2}
_VERSION = re.compile(r"doom version *= *(\d+)", re.IGNORECASE)
# Under `Doom version = 2021` a patch makes its own things and frames from these numbers up.
_ADDING_VERSION = "2021"
_FIRST_ADDED_THING = 145
_FIRST_ADDED_FRAME = 1076
_SPAWNCEILING = edf.FLAG_BITS[0]["SPAWNCEILING"]


def apply_eternity_patches(base: EdfDefinitions, patches: Iterable[Source]) -> EdfDefinitions:
    """A copy of `base` with the patches applied in order, and their notices added."""
    game = base.copy()
    dialect = _Dialect(base, game)
    handlers = patch.HANDLERS | {
        "thing": dialect.read_thing,
        "frame": dialect.read_frame,
        "pointer": dialect.read_pointer,
        "weapon": dialect.read_weapon,
        "ammo": dialect.read_ammo,
        "misc": dialect.read_misc,
        "[codeptr]": dialect.read_codepointers,
        "[helper]": dialect.read_helper,
        "[sounds]": blocks.skip_block,
    }
    # A patch renames a sound's lump, and the sound keeps its name.
    target = Target(game, renamed_sounds=set(game.sounds))
    for source in patches:
        patch.run(source, target, handlers, dialect.read_other_line)
    game.settle()
    return game


class _Dialect:
    def __init__(self, base: EdfDefinitions, game: EdfDefinitions) -> None:
        self._base = base
        self._game = game
        self._actions = {name.lower(): name for name in game.actions}
        self._adds = False
        self._added_things: set[int] = set()
        self._added_frames: set[int] = set()

    def read_other_line(self, line: str) -> None:
        if found := _VERSION.match(line):
            self._adds = found[1] == _ADDING_VERSION

    def _missing(self, what: str, number: int, position: Position) -> InputError:
        cause = f"Eternity has no {what} {number}, and refuses to start"
        return InputError(f"{cause}: a patch that adds them needs 'Doom version = 2021'", position)

    def _thing(self, number: int, position: Position) -> EdfThing:
        game = self._game
        is_new = number >= _FIRST_ADDED_THING and number not in self._added_things
        if self._adds and is_new and number < edf.FIRST_MADE_UP_NUMBER:
            self._added_things.add(number)
            old = game.things.get(number)
            name = edf.as_thing(old).edf_name if old else f"_AddDehThing{number}"
            game.things[number] = edf.blank_thing(number, name)
        elif number not in game.things:
            if not self._adds or number < 1:
                raise self._missing("thing", number, position)
            game.things[number] = edf.blank_thing(number, f"_AddDehThing{number}")
        return game.edit_thing(number)

    def _frame(self, number: int, position: Position) -> EdfFrame:
        game, number = self._game, max(number, 0)
        if self._adds and number >= _FIRST_ADDED_FRAME and number not in self._added_frames:
            self._added_frames.add(number)
            game.frames[number] = EdfFrame(number, number)
        elif number not in game.frames:
            raise self._missing("frame", number, position)
        return game.edit_frame(number)

    def read_thing(self, reader: Reader, header: str, target: Target) -> None:
        number, title = blocks.number_and_title(reader, header, _THING, "Thing")
        if number is None:
            return
        thing = self._thing(number, reader.here)
        thing.position, thing.title = reader.here, title or thing.title
        for name, value, position in reader.values(_THING, "Thing"):
            if name in _FLAG_FIELDS or name == "flags2" or name.endswith("_group"):
                _set_flags(thing, name, value, position)
                continue
            if name == "drop":
                dropped = self._game.things.get(value)
                if value and dropped is None:
                    raise self._missing("thing", value, position)
                item = edf.as_thing(dropped).edf_name.lower() if dropped else ""
                thing.drops = (edf.DropDef(item),) if item else ()
                thing.origins["drops"] = position
                continue
            if name.endswith("_frame"):
                frame = self._frame(value, position)
                frame.waits_at_zero |= name == "spawn_frame"
                value = frame.number
            elif name == "health":
                thing.gib_health = None
            elif name == "height":
                thing.true_height = 0
            assign(thing, name, value, position)

    def read_frame(self, reader: Reader, header: str, target: Target) -> None:
        number, _ = blocks.number_and_title(reader, header, _FRAME, "Frame")
        if number is None:
            return
        frame = self._frame(number, reader.here)
        frame.position = reader.here
        for name, value, position in reader.values(_FRAME, "Frame"):
            if name.startswith("arg"):
                args = [*frame.args, *[""] * (int(name[3:]) - len(frame.args))]
                args[int(name[3:]) - 1] = str(value)
                frame.args, frame.args_from_patch = tuple(args), True
            elif name in fields.SLOTS:
                frame.slots[name] = value
            else:
                setattr(
                    frame, name, self._frame(value, position).number if name == "next" else value
                )
                frame.waits_at_zero |= name == "tics"
            frame.origins[name] = position

    def read_pointer(self, reader: Reader, header: str, target: Target) -> None:
        found = blocks.POINTER_HEADER.match(header)
        if found is None:
            blocks.read_pointer(reader, header, target)  # which says what is wrong with it
            return
        frame = self._frame(header_number(found[2]), reader.here)
        for _, source, position in reader.values(fields.POINTER, "Pointer"):
            original = self._base.frames.get(self._frame(source, position).number)
            action = original.action if original and source not in self._added_frames else ""
            blocks.give_pointer(target, frame.number, Pointer(action, position, copied=True))

    def read_codepointers(self, reader: Reader, header: str, target: Target) -> None:
        for number, written in bex.assignments(reader):
            frame, name = self._frame(number, reader.here), written.lower().removeprefix("a_")
            if name == "null" or name in self._actions:
                action = "" if name == "null" else f"A_{self._actions[name]}"
                blocks.give_pointer(target, frame.number, Pointer(action, reader.here))
            else:
                message = f"there is no codepointer {written!r}, so frame {number} keeps its own"
                reader.notice("unknown-pointer", message)

    def read_weapon(self, reader: Reader, header: str, target: Target) -> None:
        number, title = blocks.number_and_title(reader, header, fields.WEAPON, "Weapon")
        if number is None:
            return
        weapon = eternity_items.weapon_numbered(self._game, number)
        if weapon is None:
            reader.notice("block-ignored", f"there is no weapon {number}: the block is ignored")
            blocks.skip_block(reader, header, target)
            return
        weapon.position, weapon.title = reader.here, title or weapon.title
        for name, value, position in reader.values(fields.WEAPON, "Weapon"):
            if name == "ammo":
                eternity_items.set_ammo_type(self._game, weapon, value)
            elif name == "flags":
                value |= weapon.flags >> len(defs.WEAPON_FLAGS) << len(defs.WEAPON_FLAGS)
            elif name == "ammo_per_shot":
                weapon.flags &= ~edf.WEAPON_BITS["DISABLEAPS"]
            else:
                value = self._frame(value, position).number
            if name == "ready_frame" and weapon.name == "chainsaw" and value != weapon.ready_frame:
                weapon.ready_sound = 0
            assign(weapon, name, value, position)

    def read_ammo(self, reader: Reader, header: str, target: Target) -> None:
        number, _ = blocks.number_and_title(reader, header, fields.AMMO, "Ammo")
        if number is None:
            return
        if not 0 <= number < len(edf.DOOM_AMMO):
            reader.notice("block-ignored", f"there is no ammo {number}: the block is ignored")
            blocks.skip_block(reader, header, target)
            return
        for name, value, position in reader.values(fields.AMMO, "Ammo"):
            assign(self._game.ammo[number], name, value, position)
            eternity_items.set_ammo(self._game, number, name, value)

    def read_misc(self, reader: Reader, header: str, target: Target) -> None:
        misc = self._game.misc
        before = dict(misc.origins)
        blocks.read_misc(reader, header, target)
        for name, position in misc.origins.items():
            if before.get(name) is not position:
                eternity_items.set_misc(self._game, name, getattr(misc, name))

    def read_helper(self, reader: Reader, header: str, target: Target) -> None:
        known = set(self._game.things)
        bex.read_helper(reader, header, target)
        for number in self._game.things.keys() - known:
            self._game.edit_thing(number).edf_name = f"_AddDehThing{number}"


def _set_flags(thing: EdfThing, name: str, value: int, position: Position) -> None:
    """One of Eternity's fields, MBF21's own, or a group, which Eternity keeps partly as flags."""
    bits = thing.flag_fields
    changes: dict[str, bool] = {}
    if name in _FLAG_FIELDS:
        bits[_FLAG_FIELDS[name]] = value & 0xFFFFFFFF
        if name == "flags" and value & _SPAWNCEILING:
            thing.true_height = 0
    elif name == "flags2":
        changes = {flag: bool(value >> bit & 1) for bit, flag in enumerate(defs.THING_FLAGS2)}
    elif value < 0 and name != "projectile_group":
        raise InputError(f"{name.replace('_', ' ').capitalize()} cannot be below 0", position)
    else:
        assign(thing, name, value, position)
        if name == "infighting_group":
            changes["NOSPECIESINFIGHT"] = True
        elif value < 0:
            changes["HARMSPECIESMISSILE"] = True
    for flag, is_on in changes.items():
        at, bit = edf.FLAG_PLACES[flag]
        bits[at] = bits[at] | bit if is_on else bits[at] & ~bit
    thing.set_flag_fields(bits)
    thing.origins["flags"] = position
