"""What a class can come to do, found without running it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom.fixed.actions.spec import HURTS, PRIVATE, Declared
from painchance.engines.zdoom.fixed.sim import actor, marks
from painchance.engines.zdoom.fixed.sim.actor import traits_of
from painchance.engines.zdoom.fixed.vm import code as forms
from painchance.engines.zdoom.fixed.vm import fields
from painchance.engines.zdoom.fixed.vm.code import Code, Script
from painchance.model import graph
from painchance.model.effects import Spec

_ARM, _FAR = 64, 161
_BLANK = Spec("")
_POINTERS = ("ptr", "giveto")
_TANGIBLE = flags.SOLID | flags.SHOOTABLE | flags.SKULLFLY
_ARMING = {~2, ~1, ~16, ~24, marks.FORCEPAIN, marks.CAUSEPAIN}  # flags that could make it matter


def pieces(code: Code | None) -> Iterator[Code]:
    waiting = [] if code is None else [code]
    while waiting:
        piece = waiting.pop()
        yield piece
        waiting += [*piece.parts, *piece.arguments.values()]


def pieces_of(frame: Frame) -> Iterator[Code]:
    if isinstance(frame.action, Script):
        yield from pieces(frame.action.body)
        yield from pieces(frame.action.tics)


def reachable(starts: Iterable[Frame], kind: ThingType | None = None) -> list[Frame]:
    """By `next` and by offsets; and with `kind`, by jumps to its labels."""

    def after(frame: Frame) -> Iterator[Frame]:
        yield frame.next
        for piece in pieces_of(frame):
            if piece.frame is not None:
                yield piece.frame
            elif kind is not None and piece.form == forms.TEXT and piece.text in kind.labels:
                yield kind.labels[piece.text]

    return [it for it in graph.reachable(list(starts)[::-1], after) if it.number != 0]


def spec_of(piece: Code) -> Spec:
    """What holds for the name by which a function is called. Other code has a blank."""
    function = piece.function
    return type(function).spec.called(function.name) if isinstance(function, Declared) else _BLANK


def calls(frames: Iterable[Frame]) -> Iterator[tuple[Declared, Code]]:
    for frame in frames:
        for piece in pieces_of(frame):
            if isinstance(piece.function, Declared):
                yield piece.function, piece


def code_of(kind: ThingType) -> list[Code]:
    """Every piece of code that the class may run. A frozen death is for the living only."""
    traits = traits_of(kind)
    starts = (frame for label, frame in kind.labels.items() if label != "genericfreezedeath")
    found = [piece for frame in reachable(starts) for piece in pieces_of(frame)]
    return [*found, *pieces(traits.damage), *pieces(traits.missile)]


def classify(kinds: list[ThingType], others: dict[ThingType, list[str]]) -> None:
    """Sets `is_decor` and `is_harmful`, which spread from a class to those that spawn it.

    `others` has each class's unsupported flags, which are reported unless it is only for show.
    """
    makers: dict[ThingType, list[ThingType]] = {}
    for kind in kinds:
        traits, code = traits_of(kind), code_of(kind)
        hurts = bool(kind.damage) or traits.damage is not None
        traits.is_harmful = (
            (hurts and bool(kind.flags & flags.MISSILE))
            or traits.has(marks.FORCEPAIN)
            or traits.has(marks.CAUSEPAIN)
            or any(_effect(piece) == HURTS for piece in code)
        )
        matters = traits.is_harmful or kind.flags & _TANGIBLE or traits.limits or traits.missing
        traits.is_decor = not matters and all(map(_is_private, code))
        made = [piece.kind for piece in code] + [choice for choice, _, _ in traits.drops]
        for child in filter(None, made):
            makers.setdefault(traits_of(child).replacement or child, []).append(kind)
    waiting = list(makers)
    while waiting:
        child = waiting.pop()
        made_traits = traits_of(child)
        for maker in makers.get(child, ()):
            traits = traits_of(maker)
            harmful = traits.is_harmful or (
                made_traits.is_harmful and made_traits.role == actor.NO_ITEM
            )
            decor = traits.is_decor and made_traits.is_decor
            if (harmful, decor) != (traits.is_harmful, traits.is_decor):
                traits.is_harmful, traits.is_decor = harmful, decor
                waiting.append(maker)
    for kind in kinds:
        if not traits_of(kind).is_decor or traits_of(kind).role != actor.NO_ITEM:
            traits_of(kind).limits += others[kind]


def _effect(piece: Code) -> str:
    return type(piece.function).spec.effect if isinstance(piece.function, Declared) else PRIVATE


def _is_private(piece: Code) -> bool:
    if piece.form == forms.UNSUPPORTED or _effect(piece) != PRIVATE:
        return False
    flag = piece.arguments.get("flagname")
    if piece.form == forms.ASSIGN and piece.parts[0].text == fields.FLAG:
        flag = piece.parts[0]
    if flag is not None and flag.number in _ARMING:
        return False
    if "missiletype" in piece.arguments:  # there, the pointer is only what it aims at
        return True
    pointers = (piece.arguments[name] for name in _POINTERS if name in piece.arguments)
    return all(it.form == forms.NUMBER and it.number == 0 for it in pointers)


def endless_loops(frames: Iterable[Frame]) -> Iterator[list[Frame]]:
    """Cycles of states that last no time, and have no action that could break out of them."""

    def at_once(frame: Frame) -> Frame | None:
        acts = (it.form == forms.UNSUPPORTED or it.function for it in pieces_of(frame))
        return frame.next if frame.number != 0 and frame.tics == 0 and not any(acts) else None

    return graph.zero_tic_cycles(frames, at_once)


def harms(call: Code) -> bool:
    """Whether a call is an attack. A missile that is only for show, such as blood, is none."""
    return _fires_harm(call) or _effect(call) == HURTS


def _fires_harm(call: Code) -> bool:
    missile = call.arguments["missiletype"].kind if "missiletype" in call.arguments else None
    return missile is not None and traits_of(traits_of(missile).replacement or missile).is_harmful


def melee_reach(weapon: ThingType) -> int:
    """How far a weapon hurts, if all its attacks are at close quarters. Otherwise 0."""
    starts = [weapon.labels[it] for it in ("fire", "hold") if it in weapon.labels]
    reaches = []
    for _, call in calls(reachable(starts, weapon)):
        if _fires_harm(call):
            return 0
        if _effect(call) == HURTS:
            given = call.arguments["range"].number if "range" in call.arguments else 0
            swings = spec_of(call).role == "melee"
            reaches.append(int(min(given or (_ARM if swings else _FAR), _FAR)))
    return max(reaches) if reaches and max(reaches) < _FAR else 0
