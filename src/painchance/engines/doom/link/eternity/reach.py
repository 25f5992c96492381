"""What an Eternity frame can lead to or make, found from its arguments without running it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from painchance.engines.doom.actions import arguments, registry
from painchance.engines.doom.actions.spec import Spec
from painchance.engines.doom.sim.content import Content, Frame, ThingType

# The monsters that a codepointer brings with no argument to name them.
_BRINGS = {"SorcererRise": "dsparil", "PainDie": "lostsoul", "PainAttack": "lostsoul"}


def spec_of(frame: Frame) -> Spec | None:
    return None if frame.action is None else registry.find(frame.action.name)


def texts(frame: Frame, spec: Spec) -> dict[str, str]:
    """Each argument as it was written, in lower case; empty if it was left out."""
    given = {f"arg{place}": text.lower() for place, text in enumerate(frame.args, 1)}
    given |= {"misc1": str(frame.misc1), "misc2": str(frame.misc2)}
    return {it.name: given.get(it.slot, "") for it in spec.arguments + spec.extras}


def _named(frame: Frame, *meanings: str) -> list[str]:
    spec = spec_of(frame)
    if spec is None:
        return []
    given = texts(frame, spec)
    return [given[it.name] for it in spec.arguments + spec.extras if it.meaning in meanings]


def made_by(content: Content, frame: Frame) -> list[ThingType]:
    made = []
    brought = _BRINGS.get(frame.action.name, "") if frame.action else ""
    for text in (*_named(frame, arguments.THING), brought):
        kind = content.kinds_by_name.get(text) or content.kinds.get(arguments.leading_integer(text))
        made += [kind] if kind is not None and kind.defined else []
    return made


def sequence(content: Content, labels: dict[str, Frame], starts: Iterable[str]) -> Iterator[Frame]:
    """The frames that follow from these labels, by `next` or by a jump."""
    waiting = [labels[label] for label in starts if label in labels]
    seen = {content.null_frame}
    while waiting:
        frame = waiting.pop()
        if frame in seen:
            continue
        seen.add(frame)
        yield frame
        waiting.append(frame.next)
        # A pointer may take any number of labels, so every argument is tried as one.
        waiting += (labels[it.lower()] for it in frame.args if it.lower() in labels)
        for text in _named(frame, arguments.FRAME):
            by_number = content.frames.get(arguments.leading_integer(text), content.null_frame)
            waiting.append(content.frames_by_name.get(text, by_number))
        for text in _named(frame, arguments.LABEL):
            place = frame.order + arguments.leading_integer(text)
            waiting.append(arguments.frame_in_order(content, place) or frame)


def heirs_of(content: Content, number: int) -> set[int]:
    """The things that a thing's death brings."""
    dying = sequence(content, content.kind(number).labels, ("death", "xdeath"))
    return {kind.number for frame in dying for kind in made_by(content, frame)}
