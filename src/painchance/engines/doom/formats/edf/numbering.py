"""Giving each of a mod's things and frames its number, before anything refers to one.

EDF goes by names, and we go by numbers. A section may take a stock name under another number, or a
stock number under another name; either way, whatever referred to the name must follow it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from painchance.engines.doom import eternity_defs as edf
from painchance.engines.doom.eternity_defs import EdfFrame
from painchance.engines.doom.formats.edf.context import Context, own_number
from painchance.engines.doom.formats.edf.values import Section
from painchance.formats.limits import MAX_THINGS, check_count


def _assign(
    numbers: dict[str, int], sections: dict[str, Section], free: Iterator[int], keep: set[int]
) -> dict[int, int]:
    """Update `numbers`, and return the old numbers that change. The last to claim one has it."""
    before = dict(numbers)
    owners = {own_number(section): name for name, section in sections.items()}
    for name, old in before.items():
        if old not in keep and old in owners and name not in sections:
            numbers[name] = next(free)
    for name, section in sections.items():
        wanted, had = own_number(section), before.get(name, -1)
        if had in keep:
            continue
        if wanted >= 0 and owners[wanted] == name and wanted not in keep:
            numbers[name] = wanted
        elif had < edf.FIRST_MADE_UP_NUMBER or had in owners:
            numbers[name] = next(free)
    return {old: numbers[name] for name, old in before.items() if numbers[name] != old}


def number_frames(context: Context) -> None:
    game, sections = context.game, context.document.titled("frame")
    nameless = {it.number for it in game.edf_frames() if not it.edf_name}
    moves = _assign(context.frames, sections, context.free_frames, {0, *nameless})
    if moves:
        _move_frames(context, moves)
    for number in game.frames:
        context.places[number] = len(context.order)
        context.order.append(number)
    for name, section in sections.items():
        number = context.frames[name]
        if number not in game.frames:
            game.frames[number] = EdfFrame(number, 0, tics=0, edf_name=section.title)
            context.add_to_order(number, section.position)


def _move_frames(context: Context, moves: dict[int, int]) -> None:
    game = context.game
    frames = game.edf_frames()
    game.frames = {}
    for frame in frames:
        if frame.number in moves or frame.next in moves:
            number, follows = (moves.get(it, it) for it in (frame.number, frame.next))
            frame = replace(frame.copy(), number=number, next=follows)
        game.frames[frame.number] = frame
    for thing in game.edf_things():
        for label, number in thing.all_labels().items():
            if number in moves:
                game.edit_thing(thing.number).set_label(label, moves[number])
    # The engine looks a weapon's five main frames up again by number.
    claimed = set(context.frames.values())
    for weapon in game.edf_weapons():
        for label, number in weapon.all_labels().items():
            if number in moves and not (label in edf.WEAPON_LABELS and number in claimed):
                weapon.set_label(label, moves[number])


def number_things(context: Context) -> None:
    game, sections = context.game, context.document.titled("thingtype")
    for count, section in enumerate(sections.values(), 1):
        check_count(count, MAX_THINGS, "things", section.position)
    moves = _assign(context.things, sections, context.free_things, {0})
    things = game.edf_things()
    game.things = {}
    for thing in things:
        if thing.number in moves:
            thing = replace(thing.copy(), number=moves[thing.number])
        game.things[thing.number] = thing
    for name, section in sections.items():
        number = context.things[name]
        game.things.setdefault(number, edf.blank_thing(number, section.title))
