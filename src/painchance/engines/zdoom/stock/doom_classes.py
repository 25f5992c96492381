"""Doom II's classes: the things and weapons of `engines/doom/stock`, amended by `doom.zs`.

A class in that file gives its parent, the settings that follow those of the stock data, and the
sequences of states that replace the stock ones or follow them.
"""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.doom import defs, stock
from painchance.engines.doom.defs import Definitions, FrameDef, ThingDef, WeaponDef
from painchance.engines.zdoom.syntax import declarations as decl
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.declarations import (
    ClassDef,
    DefaultsDef,
    Setting,
    StateLine,
    StatesDef,
)
from painchance.engines.zdoom.syntax.tree import NO_PARTS, Body, Node

_THING_LABELS = {
    **{it: it.title() for it in ("spawn", "see", "melee", "missile", "pain", "death", "raise")},
    "gib": "XDeath",
}
_WEAPON_LABELS = {
    **{it: it.title() for it in ("ready", "fire", "flash")},
    **{"lower": "Deselect", "raise": "Select"},
}
# Doom's code jumps to these sequences, where GZDoom's looks for a label.
_CODED_LABELS = {"arch-vile.heal": ("archvile", "Heal"), "player.flash": ("doomplayer", "Melee")}
# GZDoom gets these effects from an item's class, a render style and a type of bounce.
_REPLACED_FLAGS = ("SPECIAL", "TRANSLUCENT", "BOUNCES")
_RENAMED_ACTIONS = {"A_Fall": "A_NoBlocking"}
_LIGHT_DONE = 1  # the frame that ends every flash, which Weapon has as a label
# `Sounds "imp";` in the table stands for these four properties.
_SOUNDS = {"SeeSound": "sight", "PainSound": "pain", "DeathSound": "death", "ActiveSound": "active"}

Sequence = list[StateLine]  # from its labels to the line that ends it


def editor_numbers() -> dict[int, str]:
    """The class of each number by which a map places one of Doom's things."""
    things = stock.doom().things.values()
    return {it.editor_number: it.class_name for it in things if it.editor_number > 0}


def add_stock_data(classes: list[ClassDef]) -> None:
    """Completes each class of the table with the thing and the weapon of its name."""
    doom = stock.doom()
    things = {it.class_name.lower(): it for it in doom.things.values() if it.class_name}
    weapons = {it.class_name.lower(): it for it in doom.weapons}
    coded = {
        _CODED_LABELS[it.label][0]: {_CODED_LABELS[it.label][1]: it.number}
        for it in doom.frames.values()
        if it.label in _CODED_LABELS
    }
    for made in classes:
        thing, weapon = things.get(made.key), weapons.get(made.key)
        writer = _Writer(doom, made)
        settings = [] if thing is None else list(writer.thing_settings(thing))
        inherited = _starts(things.get(made.parent.lower()), _THING_LABELS)
        starts = _starts(weapon, _WEAPON_LABELS) | _starts(thing, _THING_LABELS)
        starts |= coded.get(made.key, {})
        sequences = writer.sequences(
            {label: first for label, first in starts.items() if inherited.get(label) != first}
        )
        members = []
        for member in made.members:
            if isinstance(member, DefaultsDef):
                settings += writer.with_sounds(member.settings)
            elif isinstance(member, StatesDef):
                _amend(sequences, member.lines)
            else:
                members.append(member)
        made.members = members
        if settings:
            members.append(DefaultsDef(made.file, made.line, settings))
        if sequences:
            lines = [line for sequence in sequences.values() for line in sequence]
            members.append(StatesDef(made.file, made.line, [], lines))


def _starts(owner: ThingDef | WeaponDef | None, labels: dict[str, str]) -> dict[str, int]:
    if owner is None:
        return {}
    found = {label: getattr(owner, f"{use}_frame") for use, label in labels.items()}
    return {label: first for label, first in found.items() if first}


def _amend(sequences: dict[str, Sequence], lines: list[StateLine]) -> None:
    current: Sequence = []
    for line in lines:
        if line.form == decl.LABEL:
            if current and current[-1].form in (decl.LABEL, decl.FRAMES):
                sequences.pop(line.text, None)  # the states before it run on into it
            else:
                current = sequences[line.text] = []
        current.append(line)


class _Writer:
    """Makes the parts of one class's tree, which all stand on its line of the table."""

    def __init__(self, doom: Definitions, made: ClassDef) -> None:
        self._doom = doom
        self._file = made.file
        self._line = made.line

    def thing_settings(self, thing: ThingDef) -> Iterator[Setting]:
        flags = defs.flag_names(thing.flags, defs.THING_FLAGS)
        unit = defs.UNIT if "MISSILE" in flags else 1
        for name, value, usual in (
            ("Health", thing.health, 1000),
            ("ReactionTime", thing.reaction_time, 8),
            ("PainChance", thing.pain_chance, 0),
            ("Mass", thing.mass, 100),
            ("Damage", thing.damage, 0),
            ("Radius", thing.radius // defs.UNIT, 20),
            ("Height", thing.height // defs.UNIT, 16),
            ("Speed", thing.speed // unit, 0),
            ("FastSpeed", thing.fast_speed // unit, -1),
        ):
            if value != usual:
                yield Setting(name, self._file, self._line, "", [self._number(value)])
        if thing.drop:
            yield self._text_setting("DropItem", self._doom.things[thing.drop].class_name)
        for flag in flags:
            if flag not in _REPLACED_FLAGS:
                yield Setting(flag, self._file, self._line, "+", [])

    def with_sounds(self, settings: list[Setting]) -> Iterator[Setting]:
        for setting in settings:
            if setting.key == "sounds":
                for name, ending in _SOUNDS.items():
                    yield self._text_setting(name, f"{setting.values[0].text}/{ending}")
            else:
                yield setting

    def sequences(self, starts: dict[str, int]) -> dict[str, Sequence]:
        """By their first labels, in the order of their frames, as `Goto` counts on."""
        labels: dict[int, list[str]] = {}
        for label, first in starts.items():
            labels.setdefault(first, []).append(label)
        found: dict[str, Sequence] = {}
        for first in sorted(labels):
            lines = [StateLine(decl.LABEL, self._line, it) for it in labels[first]]
            frame = self._doom.frames[first]
            lines.append(self._frame(frame))
            while frame.next == frame.number + 1 and frame.next not in labels:
                frame = self._doom.frames[frame.next]
                lines.append(self._frame(frame))
            found[labels[first][0]] = [*lines, self._ending(frame.next, labels)]
        return found

    def _frame(self, frame: FrameDef) -> StateLine:
        line = StateLine(decl.FRAMES, self._line, self._doom.sprites[frame.sprite])
        line.letters = chr(ord("A") + (frame.subframe & ~defs.BRIGHT))
        line.number = self._number(frame.tics)
        if frame.subframe & defs.BRIGHT:
            line.keywords.append("bright")
        if frame.flags & defs.SKILL5FAST:
            line.keywords.append("fast")
        if action := _RENAMED_ACTIONS.get(frame.action, frame.action):
            line.action = Body(Node(tree.CALL, self._line, NO_PARTS, action, action.lower()))
        return line

    def _ending(self, target: int, labels: dict[int, list[str]]) -> StateLine:
        if target == _LIGHT_DONE:
            return StateLine(decl.GOTO, self._line, "LightDone")
        first = max((it for it in labels if it <= target), default=0)
        if not first:
            return StateLine(decl.STOP, self._line)
        line = StateLine(decl.GOTO, self._line, labels[first][0])
        if target > first:
            line.number = self._number(target - first)
        return line

    def _number(self, value: int) -> Node:
        node = Node(tree.INT, self._line, NO_PARTS)
        node.whole = value
        return node

    def _text_setting(self, name: str, text: str) -> Setting:
        value = Node(tree.STRING, self._line, NO_PARTS, text)
        return Setting(name, self._file, self._line, "", [value])
