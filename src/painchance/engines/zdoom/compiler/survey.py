"""What a class can come to do, found without running it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom.actions.spec import HURTS, PRIVATE, Declared
from painchance.engines.zdoom.sim import actor, marks
from painchance.engines.zdoom.sim.actor import traits_of
from painchance.engines.zdoom.vm import code as forms
from painchance.engines.zdoom.vm import fields
from painchance.engines.zdoom.vm.code import Code, Script

_ARM, _FAR = 64, 161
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
    seen: dict[Frame, None] = {}
    waiting = list(starts)
    while waiting:
        frame = waiting.pop()
        if frame.number == 0 or frame in seen:
            continue
        seen[frame] = None
        waiting.append(frame.next)
        for piece in pieces_of(frame):
            if piece.frame is not None:
                waiting.append(piece.frame)
            elif kind is not None and piece.form == forms.TEXT and piece.text in kind.labels:
                waiting.append(kind.labels[piece.text])
    return list(seen)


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


def may_leave(frame: Frame) -> bool:
    """Whether its action can take the thing to another state, or out of the world."""
    return any(
        piece.form == forms.UNSUPPORTED or piece.function is not None for piece in pieces_of(frame)
    )


def endless_loops(frames: Iterable[Frame]) -> Iterator[list[Frame]]:
    """Cycles of states that last no time, and that no action can break out of."""
    done: set[Frame] = set()
    for frame in frames:
        trail: dict[Frame, None] = {}
        while frame.number != 0 and frame not in done and frame.tics == 0 and not may_leave(frame):
            if frame in trail:
                cycle = list(trail)
                yield cycle[cycle.index(frame) :]
                break
            trail[frame] = None
            frame = frame.next
        done.update(trail)


def melee_reach(weapon: ThingType) -> int:
    """How far a weapon hurts, if all its attacks are at close quarters. Otherwise 0."""
    starts = [weapon.labels[it] for it in ("fire", "hold") if it in weapon.labels]
    reaches = []
    for function, call in calls(reachable(starts, weapon)):
        missile = call.arguments["missiletype"].kind if "missiletype" in call.arguments else None
        if missile is not None and traits_of(traits_of(missile).replacement or missile).is_harmful:
            return 0
        if _effect(call) == HURTS:
            given = call.arguments["range"].number if "range" in call.arguments else 0
            swings = function.name in ("a_punch", "a_custompunch", "a_saw")
            reaches.append(int(min(given or (_ARM if swings else _FAR), _FAR)))
    return max(reaches) if reaches and max(reaches) < _FAR else 0
