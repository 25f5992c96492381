"""A `states` block, which writes frames as DECORATE does."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from painchance.diagnostics import InputError, Position, recoverable
from painchance.engines.doom import defs
from painchance.engines.doom import eternity_defs as edf
from painchance.engines.doom.defs import Pointer
from painchance.engines.doom.eternity_defs import EdfFrame
from painchance.engines.doom.formats.edf import values
from painchance.engines.doom.formats.edf.context import Context, UndefinedName
from painchance.engines.doom.formats.edf.tokens import END, WORD, Token
from painchance.formats.limits import MAX_FRAMES, check_count

_LABEL = "label"
_PIECE = re.compile(
    r"""[ \t\r]*+(?:(?P<end>//.*|$)|"(?P<string>[^"]*+)"|(?P<mark>[+(),])
    |(?P<word>[\w-](?:[\w.]|::)*+)(?P<colon>:)?)""",
    re.ASCII | re.VERBOSE,
)
_ENDINGS = ("loop", "wait", "stop", "goto")
_LAST_PICTURE = "]"


@dataclass(slots=True)
class _Step:
    position: Position
    sprite: str = "TNT1"
    subframe: int = 0
    tics: int = 0
    fast: bool = False
    offset: tuple[int, int] | None = None
    pointer: Pointer | None = None
    args: tuple[str, ...] = ()
    ending: Token | None = None
    target: Token | None = None  # of a goto
    skip: int = 0


@dataclass(slots=True)
class _Block:
    steps: list[_Step] = field(default_factory=list)
    labels: list[tuple[str, int | None]] = field(default_factory=list)  # None takes one away
    waiting: list[Token] = field(default_factory=list)  # labels with nothing after them yet
    in_sequence: bool = False


def read(
    context: Context,
    text: Token,
    first: Token | None,
    owner: str,
    outside: Callable[[str], int | None],
) -> dict[str, int]:
    """Make a block's frames, and return its labels; 0 for one that it takes away.

    With `first`, the frames from that one on are filled in instead. `outside` finds the frame of
    a label that the block itself lacks.
    """
    block = _Block()
    for offset, line in enumerate(text.text.split("\n")):
        here = Position(text.position.file, text.position.line + offset)
        if "/*" in re.sub(r'"[^"]*"|//.*', "", line):
            # Published mods do this, and Eternity plays on without the block.
            message = "Eternity cannot read /* in a states block, and leaves the whole block out"
            context.notice("block-lost", message, here)
            return {}
        with recoverable(partial(_stand_in, context, block, here)):
            _read_line(context, block, _Line(line, here))
    if block.waiting:
        raise InputError(
            f"nothing follows the label {block.waiting[-1]}", block.waiting[-1].position
        )
    if not block.labels:
        raise InputError("this states block has no label", text.position)

    numbers = _make_room(context, block, first)
    labels = {name: 0 if place is None else numbers[place] for name, place in block.labels}
    starts = {place: name for name, place in reversed(block.labels) if place is not None}
    start = 0
    for place, step in enumerate(block.steps):
        start = place if place in starts else start
        frame = context.game.edit_frame(numbers[place])
        if not frame.decorate:
            continue
        _fill(context, frame, step)
        if owner:
            frame.label = f"{owner}.{starts[start]}" + (f"+{place - start}" * (place > start))
        ending = step.ending.text.lower() if step.ending else ""
        if step.target is not None:
            with recoverable():
                frame.next = _goto(context, step, step.target, labels, outside)
        elif ending:
            frame.next = {"loop": numbers[start], "wait": frame.number, "stop": 0}[ending]
            frame.tics = frame.tics or int(ending == "wait")
        elif context.places[frame.number] + 1 < len(context.order):
            frame.next = context.after(frame.number, 1, step.position)
        frame.origins["next"] = step.ending.position if step.ending else step.position
    return labels


def _stand_in(context: Context, block: _Block, here: Position) -> None:
    """For a faulty line, so that the lines around it still make sense."""
    block.in_sequence = True
    _read_line(context, block, _Line("Lost: " * (not block.steps) + "TNT1 A 1", here))


def _make_room(context: Context, block: _Block, first: Token | None) -> list[int]:
    if first is not None:
        start = context.frame(first)
        return [context.after(start, place, first.position) for place in range(len(block.steps))]
    numbers = []
    for step in block.steps:
        number = next(context.free_frames)
        context.game.frames[number] = EdfFrame(number, 0, decorate=True)
        context.add_to_order(number, step.position)
        numbers.append(number)
    return numbers


def _fill(context: Context, frame: EdfFrame, step: _Step) -> None:
    frame.position = step.position
    frame.sprite, frame.subframe, frame.tics = context.sprite(step.sprite), step.subframe, step.tics
    frame.flags = defs.SKILL5FAST if step.fast else 0
    frame.pointers, frame.args = [step.pointer] if step.pointer else [], step.args
    given = ["sprite", "subframe", "tics", *["action"] * bool(step.pointer)]
    given += [f"arg{place + 1}" for place in range(len(step.args))]
    if step.offset is not None:
        frame.slots["misc1"], frame.slots["misc2"] = step.offset
        given += ["misc1", "misc2"]
    frame.origins.update(dict.fromkeys(given, step.position))


def _goto(
    context: Context,
    step: _Step,
    target: Token,
    labels: dict[str, int],
    outside: Callable[[str], int | None],
) -> int:
    frame = labels.get(target.text.lower()) or outside(target.text.lower())
    if frame is None:
        raise UndefinedName(values.unknown("label", target.text, labels), target.position)
    return context.after(frame, step.skip, target.position)


class _Line:
    def __init__(self, text: str, position: Position) -> None:
        self.position = position
        self._tokens: list[Token] = []
        at = 0
        while True:
            found = _PIECE.match(text, at)
            if found is None:
                odd = text[at:].lstrip(" \t\r")[0]
                cause = "this string is not closed" if odd == '"' else f"{odd!r} needs quotes here"
                raise InputError(f"in a states block, {cause}", position)
            if found["end"] is not None:
                break
            at = found.end()
            kind = found["mark"] or (_LABEL if found["colon"] else WORD)
            self._tokens.append(
                Token(kind, found["mark"] or found["word"] or found["string"], position)
            )
        self._tokens.append(Token(END, "", position))
        self._tokens.reverse()

    def peek(self) -> Token:
        return self._tokens[-1]

    def skip(self, kind: str) -> bool:
        return self.peek().kind == kind and bool(self._tokens.pop())

    def need(self, kind: str, what: str) -> Token:
        if self.peek().kind != kind:
            found = "the end of the line" if self.peek().kind == END else self.peek()
            raise InputError(
                f"in a states block, expected {what}, but found {found}", self.position
            )
        return self._tokens.pop()

    def number(self, what: str) -> int:
        word = self.need(WORD, what)
        found = re.match(r"-?\d{1,10}", word.text, re.ASCII)
        if found is None:
            raise InputError(f"in a states block, expected {what}, but found {word}", self.position)
        return values.wrap(int(found[0]))


def _read_line(context: Context, block: _Block, line: _Line) -> None:
    while line.peek().kind == _LABEL:
        block.waiting.append(line.need(_LABEL, "a label"))
        block.in_sequence = True
    if line.peek().kind == END:
        return
    if not block.in_sequence:
        line.need(_LABEL, "a label such as 'Spawn:'")
    word = line.need(WORD, "a label, a sprite or a word such as 'goto'")
    ending = word.text.lower()
    steps, target, skip = [], None, 0
    if ending not in _ENDINGS:
        steps = _read_steps(context, word, line, len(block.steps))
    elif ending == "goto":
        steps = [_Step(line.position)] if block.waiting else []
        target = line.need(WORD, "a label after 'goto'")
        skip = line.number("a number after '+'") if line.skip("+") else 0
    elif block.waiting and ending != "stop":
        raise InputError(f"{word} needs a frame before it", line.position)
    line.need(END, "the end of the line")

    # Only a line that has been read to its end adds to the block, since `check` reads on past one.
    place = len(block.steps) if steps else None
    block.steps += steps
    if ending in _ENDINGS and (steps or not block.waiting):
        last = block.steps[-1]
        last.ending, last.target, last.skip = word, target, skip
    block.labels += [(label.text.lower(), place) for label in block.waiting]
    block.waiting = []
    block.in_sequence = ending not in _ENDINGS


def _read_steps(context: Context, sprite: Token, line: _Line, before: int) -> list[_Step]:
    letters = line.need(WORD, f"the letters of {sprite.text}'s pictures").text.upper()
    check_count(before + len(letters), MAX_FRAMES, "frames", line.position)
    if not letters or not all("A" <= letter <= _LAST_PICTURE for letter in letters):
        raise InputError(f"{letters[:40]!r} are not the letters of pictures", line.position)
    tics = max(-1, line.number("a number of tics"))
    bright, fast = 0, False
    offset, pointer = None, None
    args: list[str] = []
    while pointer is None and line.peek().kind != END:
        word = line.need(WORD, "an action")
        if word.text.lower() == "bright":
            bright = defs.BRIGHT
        elif word.text.lower() == "fast":
            fast = True
        elif word.text.lower() == "offset":
            line.need("(", "'(' after 'offset'")
            x = line.number("an offset")
            line.need(",", "','")
            offset = (x, line.number("an offset"))
            if line.skip(","):
                line.need(WORD, "'interpolate'")
            line.need(")", "')'")
        else:
            pointer = context.pointer(word)
    if line.skip("(") and not line.skip(")"):
        args.append(line.need(WORD, "an argument").text)
        while line.skip(","):
            args.append(line.need(WORD, "an argument").text)
        line.need(")", "',' or ')'")
    kept = tuple(args[: edf.MOST_ARGUMENTS])
    pictures = (ord(letter) - ord("A") | bright for letter in letters)
    return [
        _Step(line.position, sprite.text, it, tics, fast, offset, pointer, kept) for it in pictures
    ]
