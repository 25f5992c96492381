"""Definitions and rules become the content that the simulator runs."""

from __future__ import annotations

from painchance.diagnostics import InputError, Notice, recoverable
from painchance.engines.doom import defs
from painchance.engines.doom.defs import Definitions, FrameDef, Group, ThingDef, WeaponDef
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.link import parts
from painchance.engines.doom.link.eternity.content import link_eternity
from painchance.engines.doom.link.pointers import bind_pointers
from painchance.engines.doom.names import thing_names
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import NO_GROUP, Content
from painchance.engines.doom.sim.eternity import unsupported
from painchance.engines.doom.sim.ids import kinds

_EMPTY_AMMO = 4  # a slot that the engine has, but that nothing fills


def link_content(
    definitions: Definitions, rules: Rules, notices: list[Notice] | None = None
) -> Content:
    """Resolve every number and name. What linking has to say is appended to `notices`."""
    notices = [] if notices is None else notices
    if isinstance(definitions, EdfDefinitions):
        return _with_gaps(link_eternity(definitions, rules, notices), definitions)
    content = Content()
    names = thing_names(definitions)
    groups: dict[Group, int] = {None: NO_GROUP}
    for frame in definitions.frames.values():
        parts.link_frame(content, frame, definitions, rules)
    for thing in definitions.things.values():
        kind = parts.link_thing(content, thing, names[thing.number], groups)
        if thing.editor_number not in (-1, 0):  # a map cannot place either
            content.by_editor_number[thing.editor_number] = kind  # the last one wins
    for weapon in definitions.weapons:
        with recoverable():
            _check_ammo(weapon, notices)
        parts.link_weapon(content, weapon)
    parts.link_tuning(content, definitions, rules)

    bind_pointers(content, definitions, rules, notices)

    # The engine makes a blank for any new thing that is referred to, and for spare frames.
    for number, kind in list(content.kinds.items()):
        if number > 0 and not kind.defined:
            parts.link_thing(content, ThingDef(number), f"thing-{number}", groups)
    for number, linked in list(content.frames.items()):
        if 0 <= number < definitions.frame_count and not linked.defined:
            parts.link_frame(content, FrameDef(number, number), definitions, rules)
    return _with_gaps(content, definitions)


def _with_gaps(content: Content, definitions: Definitions) -> Content:
    player = content.tuning.player or content.kind(kinds.PLAYER)
    for number, reasons in definitions.unsupported.items():
        for reason in reasons:
            unsupported.mark(content.kind(number) if number else player, reason)
    return content


def _check_ammo(weapon: WeaponDef, notices: list[Notice]) -> None:
    origin = weapon.origins.get("ammo")
    choices = f"the types go from 0 to {_EMPTY_AMMO - 1}, and {defs.NO_AMMO} is none"
    if not 0 <= weapon.ammo <= defs.NO_AMMO:
        raise InputError(f"there is no ammo type {weapon.ammo}: {choices}", origin)
    if weapon.ammo == _EMPTY_AMMO:
        message = f"the player never has any of ammo type {weapon.ammo}: {choices}"
        notices.append(Notice("empty-ammo-type", message, origin))
