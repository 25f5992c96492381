"""A state that is given as an argument: by its label, or by how far on it is."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import terms
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.terms import Term
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.states import find_state, label_keys


def named(context: Context, text: str, given: Term) -> Term:
    """FxMultiNameState. Only a label with a class before it is looked up before the game runs."""
    line, program, owner = given.line, context.program, context.owner
    if not text:
        if given.type is types.NULL or context.is_decorate:
            return _label(0, line)
        return context.error(line, "this state's label is empty", "Write null for no state.")
    name, mark, label = text.partition("::")
    if not mark or not name:
        return _label(program.label(label if mark else text), line)
    if owner is None or not context.is_actor(owner):
        return context.error(line, f"only an actor can name {text}", "Leave out the class.")
    kind = owner.parent if name.lower() == "super" else program.classes.get(name.lower())
    if kind is None or not owner.is_a(kind):
        cause = f"{owner.name} does not inherit from {name}"
        return context.error(line, cause, "Name one of its ancestors, or Super.")
    state = find_state(kind, label_keys(label))
    if state is None:
        if kind.is_opaque:
            return context.cannot_judge(line, f"{kind.name}::{label}")
        known = () if kind.info is None else kind.info.labels
        fix = context.site.suggest(label, known, "Name one of its labels.")
        context.site.gap_in_zscript(
            line, f"{kind.name} has no state {label}", fix, "undefined-label"
        )
    return _label(program.label_of(state), line)


def counted(context: Context, offset: Term) -> Term:
    line, function = offset.line, context.function
    info = None if function is None else function.owner.info
    if function is None or info is None or function.state_index < 0:
        cause = "only a state's own code can jump by a number"
        return context.error(line, cause, "Give a label instead.")
    if context.is_decorate and offset.is_constant and offset.whole == 0:
        return _label(0, line)
    # DECORATE refuses this only of a bare number, as it reads. It counts from the first frame.
    if function.state_count != 1 and not context.is_decorate:
        cause = "a line with several frames cannot jump by a number"
        return context.error(line, cause, "Give a label, or give each frame a line of its own.")
    if not offset.is_constant:
        here = _label(context.program.label_of(info.states[function.state_index]), line)
        return context.builtin("@label_offset", types.LABEL, [here, offset], line)
    if offset.whole <= 0:
        return context.error(line, "a jump by a number must go forward", "Give a label instead.")
    if function.state_index + offset.whole >= len(info.states):
        cause = f"this jump goes past the last state of {function.owner.name}"
        return context.error(line, cause, "Jump less far, or give a label.")
    state = info.states[function.state_index + offset.whole]
    return _label(context.program.label_of(state), line)


def _label(number: i64, line: i64) -> Term:
    return terms.whole(number, line, types.LABEL)
