"""The engine's own properties for a player's class."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors.actor_properties import (
    Row,
    color_of,
    ignore,
    in_range,
)
from painchance.engines.zdoom.compiler.actors.draft import Draft
from painchance.engines.zdoom.compiler.actors.item_properties import alpha_of
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.symbols import Value

_SPAWN_CLASSES: Final = {"fighter": 1, "cleric": 2, "mage": 4}


def _display_name(draft: Draft, values: list[Value]) -> None:
    draft.info.display_name = values[0].text


def _sound_class(draft: Draft, values: list[Value]) -> None:
    draft.set_cosmetic("SoundClass", draft.name_number(values[0].text.replace(" ", "_")))


def _face(draft: Draft, values: list[Value]) -> None:
    text = values[0].text
    if not re.fullmatch("([A-Za-z0-9]{3})?", text):
        cause = f'the face "{text}" is not 3 letters or digits'
        draft.site.error_in_zscript(draft.line, cause, 'Give the start of its pictures, as "STF".')
    draft.set_cosmetic("Face", draft.name_number(text.upper()))


def _color_range(draft: Draft, values: list[Value]) -> None:
    draft.set_cosmetic("ColorRangeStart", min(values[0].whole, values[1].whole))
    draft.set_cosmetic("ColorRangeEnd", max(values[0].whole, values[1].whole))


def _color_set_number(draft: Draft, values: list[Value]) -> None:
    if values[0].whole < 0:
        cause = "a colour set's number cannot be negative"
        draft.site.error_in_zscript(draft.line, cause, "Make it 0 or more.")


def _color_set(draft: Draft, values: list[Value]) -> None:
    if (len(values) - 5) % 4:
        cause = "a colour set's last range is not whole"
        draft.site.error_in_zscript(draft.line, cause, "Give 4 numbers for each further range.")
    _color_set_number(draft, values)


def _spawn_class(draft: Draft, values: list[Value]) -> None:
    field = draft.field("SpawnMask")
    if field is None:
        return
    mask: i64 = draft.home(field).ints[field.slot]
    for value in values:
        if value.type is types.STRING:
            name = value.text.lower()
            mask = 0 if name == "any" else mask | _SPAWN_CLASSES.get(name, 0)
        elif value.whole > 0:
            mask |= 1 << ((value.whole - 1) & 31)
    draft.set_whole("SpawnMask", mask)


def _forward_move(draft: Draft, values: list[Value]) -> None:
    draft.set_real("ForwardMove1", values[0].reals[0])
    draft.set_real("ForwardMove2", values[-1].reals[0])


def _side_move(draft: Draft, values: list[Value]) -> None:
    draft.set_real("SideMove1", values[0].reals[0])
    draft.set_real("SideMove2", values[-1].reals[0])


def _crouch_sprite(draft: Draft, values: list[Value]) -> None:
    text = values[0].text
    if text and len(text) != 4:
        draft.error(f'the sprite "{text}" does not have 4 characters', 'Give a name like "PLYC".')
    else:
        sprite = draft.site.program.sprites.number(text.upper()) if text else 0
        draft.set_cosmetic("CrouchSprite", sprite)


def _damage_screen_color(draft: Draft, values: list[Value]) -> None:
    """With a third value it is the colour for one damage type, which no field holds."""
    if len(values) < 3:
        alpha = alpha_of(values[1]) if len(values) == 2 else 255
        draft.set_cosmetic("DamageFade", alpha << 24 | color_of(values[0]) & 0xFFFFFF)


def _start_item(draft: Draft, values: list[Value]) -> None:
    draft.add_drop_item(values[0].text, 255, values[1].whole if len(values) > 1 else 1)


def _hexen_armor(draft: Draft, values: list[Value]) -> None:
    for index, value in enumerate(values):
        draft.set_real("HexenArmor", value.reals[0], index)


def _weapon_slot(draft: Draft, values: list[Value]) -> None:
    """The Slot field keeps a slot's weapons as one name, with a space before each."""
    if in_range(draft, "a weapon slot", values[0].whole, 0, 9):
        weapons = "".join([" " + it.text for it in values[1:]])
        draft.set_whole("Slot", draft.name_number(weapons), values[0].whole)


TABLE: Final[list[Row]] = [
    ("Player.DisplayName", "PlayerPawn", "S", _display_name),
    ("Player.SoundClass", "PlayerPawn", "S", _sound_class),
    ("Player.Face", "PlayerPawn", "S", _face),
    ("Player.ColorRange", "PlayerPawn", "I_I", _color_range),
    ("Player.ColorSet", "PlayerPawn", "ISIII" + "i" * 24, _color_set),
    ("Player.ColorSetFile", "PlayerPawn", "ISSI", _color_set_number),
    ("Player.ClearColorSet", "PlayerPawn", "I", _color_set_number),
    ("Player.SpawnClass", "PlayerPawn", "L", _spawn_class),
    ("Player.ForwardMove", "PlayerPawn", "F_f", _forward_move),
    ("Player.SideMove", "PlayerPawn", "F_f", _side_move),
    ("Player.ScoreIcon", "PlayerPawn", "S", ignore),
    ("Player.CrouchSprite", "PlayerPawn", "S", _crouch_sprite),
    ("Player.DamageScreenColor", "PlayerPawn", "Cfs", _damage_screen_color),
    ("Player.StartItem", "PlayerPawn", "S_i", _start_item),
    ("Player.HexenArmor", "PlayerPawn", "FFFFF", _hexen_armor),
    ("Player.WeaponSlot", "PlayerPawn", "IS" + "s" * 43, _weapon_slot),
]
