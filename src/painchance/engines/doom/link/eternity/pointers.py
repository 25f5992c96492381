"""Giving each frame its action, as Eternity does."""

from __future__ import annotations

from painchance.diagnostics import Notice
from painchance.engines.doom.actions import arguments, heretic, registry
from painchance.engines.doom.actions.spec import Spec
from painchance.engines.doom.eternity_defs import EdfDefinitions, EdfFrame
from painchance.engines.doom.sim.action import Action
from painchance.engines.doom.sim.content import Content, Frame


def bind_pointers(content: Content, game: EdfDefinitions, notices: list[Notice]) -> None:
    labels = {label for kind in content.kinds.values() for label in kind.labels}
    labels.update(label for weapon in content.weapons for label in weapon.labels)
    said: dict[Notice, None] = {}  # one line of a `states` block makes many frames
    for frame in game.edf_frames():
        if not frame.action:
            continue
        linked, position = content.frame(frame.number), frame.pointers[-1].position
        linked.action = _bind(frame.action, linked, content)
        spec = registry.find(frame.action)
        if position and spec and not game.heretic and _is_heretic_attack(linked.action):
            message = (
                f"{frame.action} is Heretic's, whose definitions are not loaded, so any missile "
                "of its is the Unknown thing: begin with enable(HERETIC)"
            )
            said[Notice("needs-heretic", message, position)] = None
        if position is not None and spec is None:
            said[Notice("unsupported", f"{frame.action} is not supported", position)] = None
        elif spec is not None and frame.position is not None:
            said.update(dict.fromkeys(_unknown_names(content, frame, spec, labels)))
    for thing in game.edf_things():
        if thing.on_massacre:
            action = _bind(f"A_{thing.on_massacre}", Frame(0), content)
            content.kind(thing.number).on_massacre = action
    notices += said


def _bind(name: str, frame: Frame, content: Content) -> Action:
    if registry.find(name) is None:
        return registry.unsupported(name)
    return registry.bind_text(name, frame, content)


def _is_heretic_attack(action: Action) -> bool:
    return action.attacks and type(action).__module__.startswith(heretic.__name__)


def _unknown_names(content: Content, frame: EdfFrame, spec: Spec, labels: set[str]) -> list[Notice]:
    """The engine looks an argument's name up only when the action runs, and says nothing."""
    notices = []
    for argument in spec.arguments + spec.extras:
        place = int(argument.slot[3:]) - 1 if argument.slot.startswith("arg") else len(frame.args)
        text = frame.args[place] if place < len(frame.args) else ""
        name = text.lower()
        if not name or arguments.is_integer(name):
            continue
        if argument.meaning == "thing" and name not in content.kinds_by_name:
            what = "thingtype"
        elif argument.meaning == "sound" and name not in content.sounds_by_name:
            what = "sound"
        elif argument.meaning in ("frame", "label"):
            if name in content.frames_by_name or name.rpartition("::")[2] in labels:
                continue
            what = "frame or label"
        else:
            continue
        message = (
            f"there is no {what} {text!r}, which {frame.action} is given as its {argument.name}"
        )
        notices.append(Notice("unknown-name", message, frame.origins.get(argument.slot)))
    return notices
