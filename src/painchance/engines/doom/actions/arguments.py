"""A codepointer's arguments: how they are declared, and how one frame's values are read."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.actions.eternity import flag_names
from painchance.engines.doom.sim.combat.effects import Puff
from painchance.engines.doom.sim.content import Content, Frame, ThingType
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import wrap
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.thing import Thing
from painchance.model.effects import Argument as Argument

_INTEGER: Final = re.compile(r"\s*([+-]?)(0[xX][0-9a-fA-F]+|0[0-7]*|[1-9][0-9]{0,30})")
_DECIMAL: Final = re.compile(r"\s*[+-]?(\d{1,30}(\.\d*)?|\.\d+)([eE][+-]?\d{1,2})?")


def in_order(*arguments: Argument) -> tuple[Argument, ...]:
    """Puts them in the slots from "arg1" onward."""
    return tuple(replace(each, slot=f"arg{place}") for place, each in enumerate(arguments, 1))


def leading_integer(text: str) -> int:
    """As C reads one: hexadecimal and octal too, and 0 where there is none."""
    found = _INTEGER.match(text)
    if found is None:
        return 0
    digits = found[2]
    value = int(digits, 16 if digits[:2] in ("0x", "0X") else 8 if digits[0] == "0" else 10)
    return -value if found[1] == "-" else value


def is_integer(text: str) -> bool:
    return _INTEGER.fullmatch(text) is not None


def _leading_decimal(text: str) -> float:
    found = _DECIMAL.match(text)
    return float(found[0]) if found else 0.0


def _place(words: str, text: str) -> int:
    for place, spellings in enumerate(words.split()):
        if text.lower() in spellings.split("/"):
            return place
    return -1


@final
class Destination:
    """A frame to go to. A label or an offset depends on who goes there, so it is found late."""

    def __init__(self, content: Content, frame: Frame | None, text: str) -> None:
        self.content = content
        self.frame = frame
        self.label = text.lower()
        self.is_offset = is_integer(text)

    def for_thing(self, thing: Thing) -> Frame | None:
        if self.frame is not None or not self.label:
            return self.frame
        if self.is_offset:
            return self._after(thing.frame)
        owner, _, label = self.label.rpartition("::")
        kind: ThingType | None = thing.kind
        if owner:
            kind = thing.kind.parent if owner == "super" else self.content.kinds_by_name.get(owner)
        return None if kind is None else kind.labels.get(label)

    def for_weapon(self, player: Player) -> Frame | None:
        if self.frame is not None or not self.label:
            return self.frame
        if self.is_offset:
            return self._after(player.hands.frame)
        return player.weapon.labels.get(self.label)

    def _after(self, frame: Frame) -> Frame | None:
        return frame_in_order(self.content, frame.order + leading_integer(self.label))


def frame_in_order(content: Content, place: int) -> Frame | None:
    return content.frames_in_order[place] if 0 <= place < len(content.frames_in_order) else None


@final
class Arguments:
    """One frame's values, by name, with defaults in place of those left out.

    A DeHackEd port gives them as numbers in `slots`. Eternity keeps them as text on the `frame`.
    """

    def __init__(
        self,
        name: str,
        declared: tuple[Argument, ...],
        slots: dict[str, int],
        frame: Frame | None,
        content: Content,
    ) -> None:
        self.name = name
        self.content = content
        self.declared = {each.name: each for each in declared}
        self.is_text = frame is not None
        self.from_patch = frame is None or frame.args_from_patch
        self.texts = {slot: str(value) for slot, value in slots.items()}
        self.count = 0
        if frame is not None:
            self.texts = {f"arg{place}": text for place, text in enumerate(frame.args, 1)}
            self.texts.update({"misc1": str(frame.misc1), "misc2": str(frame.misc2)})
            self.count = len(frame.args)

    def has(self, name: str) -> bool:
        return name in self.declared

    def text(self, name: str) -> str:
        """Empty if it was left out."""
        return self.texts.get(self.declared[name].slot, "")

    def value(self, name: str) -> int:
        argument = self.declared[name]
        text = self.text(name)
        meaning = argument.meaning
        if not text:
            return argument.default
        if meaning == "angle":
            return trig.from_fixed_degrees(int(_leading_decimal(text) % 360 * 65536))
        if (
            meaning in ("fixed", "fixed degrees")
            and not self.from_patch
            and argument.slot[0] == "a"
        ):
            return int(_leading_decimal(text) * 65536)
        if is_integer(text) and meaning != "options":
            return leading_integer(text)
        return self._value_of_words(argument, text)

    def number(self, name: str) -> i64:
        return wrap(self.value(name) & 0xFFFFFFFF)

    def switch(self, name: str) -> bool:
        return self.value(name) != 0

    def kind(self, name: str) -> ThingType | None:
        """None if it was left out or, for Eternity, names nothing."""
        text = self.text(name)
        if not is_integer(text):
            return self.content.kinds_by_name.get(text.lower())
        if not self.is_text:
            return self.content.kind(self.number(name)) if self.switch(name) else None
        kind = self.content.kinds.get(self.number(name))
        return kind if kind is not None and kind.defined else None

    def damage_type(self, name: str, usual: str = "") -> str:
        return self.text(name).lower() or usual

    def puff(self, name: str) -> Puff | None:
        return self.content.puffs.get(self.text(name).lower())

    def kind_or_unknown(self, name: str) -> ThingType:
        return self.kind(name) or self.content.unknown_kind or self.content.kind(0)

    def destination(self, name: str) -> Destination:
        content = self.content
        if not self.is_text:
            return Destination(content, content.frame(self.number(name)), "")
        text = self.text(name)
        if self.declared[name].meaning == "label":
            return Destination(content, None, text)
        if not is_integer(text):
            return Destination(content, content.frames_by_name.get(text.lower()), text)
        frame = content.frames.get(self.number(name))
        return Destination(content, frame if frame is not None and frame.defined else None, "")

    def labels_from(self, first: int) -> list[Destination]:
        """Every argument from this one on, as labels."""
        texts = [self.texts[f"arg{place}"] for place in range(first, self.count + 1)]
        return [Destination(self.content, None, text) for text in texts]

    def _value_of_words(self, argument: Argument, text: str) -> int:
        meaning = argument.meaning
        if meaning == "sound":
            return self.content.sounds_by_name.get(text.lower(), 0)
        if meaning == "keyword":
            place = _place(argument.words, text)
            return argument.default if place < 0 else place
        if meaning == "options":
            places = {_place(argument.words, word) for word in re.split(r"[,+|\s]+", text)}
            return sum(1 << place for place in places if place >= 0)
        if meaning in ("flags", "flags2"):
            return flag_names.to_words(flag_names.parse(text))[1 if meaning == "flags2" else 0]
        return leading_integer(text)
