"""States blocks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.diagnostics import LimitError, Position
from painchance.engines.zdoom.compiler.actors.draft import Draft
from painchance.engines.zdoom.compiler.actors.labels import Link
from painchance.engines.zdoom.compiler.actors.values import whole_constant
from painchance.engines.zdoom.compiler.declare.layout import charge
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.slots import actor as slots
from painchance.engines.zdoom.syntax import declarations as decl
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.declarations import StateLine, StatesDef
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import states
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.integers import narrow
from painchance.engines.zdoom.vm.maths import wrap
from painchance.engines.zdoom.vm.states import State

MOST_STATES: Final = 1_000_000
_USES: Final = {
    "Actor": mod.FOR_ACTOR,
    "Overlay": mod.FOR_OVERLAY,
    "Weapon": mod.FOR_WEAPON,
    "Item": mod.FOR_ITEM,
}
_WEAPON_LABELS: Final = ("Ready", "Select", "Deselect", "Fire")
_LONGEST: Final = 32767  # tics
_LAST_FRAME: Final = 28  # ]


def add_states(draft: Draft, block: StatesDef) -> None:
    site, labels = draft.site, draft.labels
    uses = 0 if block.uses else draft.info.state_uses
    draft.line = block.line
    for word in block.uses:
        uses |= _USES.get(draft.choose(word, "use of states called", _USES), 0)
    draft.has_states = site.is_decorate
    for it in block.lines:
        form = it.form
        if form == decl.FRAMES:
            _add_frames(draft, it, uses)
        elif form == decl.LABEL:
            labels.add(it.text, site.file, it.line)
        elif form == decl.GOTO or form == decl.STOP:
            if not labels.divert(_link(draft, it)):
                word = "Goto" if form == decl.GOTO else "Stop"
                site.error(it.line, f"{word} comes before any state or label", "Remove it.")
        else:
            index = labels.last_label if form == decl.LOOP else len(draft.info.states) - 1
            if not labels.repeat(index, site.file, it.line):
                word = "Loop" if form == decl.LOOP else "Wait or Fail"
                fix = "Put a state before it, or use Goto or Stop."
                site.error(it.line, f"{word} must come right after a state", fix)
            elif index < 0 and form == decl.LOOP:
                site.warn(it.line, "Loop has no label to go back to", "Put a label above it.")


def _link(draft: Draft, it: StateLine) -> Link:
    link = Link(draft.site.file, it.line)
    if it.form == decl.GOTO:
        link.text = it.text
        if it.number is not None:
            link.offset = whole_constant(draft.site, it.number)
        if link.offset < 0 and not draft.site.is_decorate:
            draft.site.error(it.line, "a Goto's offset is negative", "Count from an earlier label.")
            link.offset = 0
    return link


def _add_frames(draft: Draft, it: StateLine, uses: i64) -> None:
    """AddStates."""
    site, own = draft.site, draft.info.states
    site.program.state_count += len(it.letters)
    if site.program.state_count > MOST_STATES:
        raise LimitError(f"there are more than {MOST_STATES} states", Position(site.file, it.line))
    sprite: i64 = states.NO_SPRITE
    if len(it.text) == 4:
        sprite = site.program.sprites.number(it.text.upper())
    else:
        site.error(
            it.line,
            f'the sprite "{it.text}" does not have 4 characters',
            "Write the sprite, a space, and then its frames, as in TNT1 A 0.",
        )
    tics: i64 = 0
    tic_range: i64 = 0
    number = it.number
    if number is not None:
        if number.form == tree.CALL and number.key == "random":
            tics, tic_range = _random_tics(draft, number, it.line)
        else:
            tics = whole_constant(site, number)
            if not -1 <= tics <= _LONGEST:
                tics = max(-1, min(tics, _LONGEST)) if site.is_decorate else narrow(tics, -16)
    bits = _keyword_bits(draft, it) if it.keywords else 0
    offset_x: i64 = 0
    offset_y: i64 = 0
    if len(it.offset) == 2:
        offset_x = whole_constant(site, it.offset[0])
        offset_y = whole_constant(site, it.offset[1])
    action = _action(draft, it, uses)
    frame: i64 = 0
    for letter in it.letters:
        state = State(draft.kind, len(own), site.file, it.line)
        state.flags = bits
        code: i64 = ord(letter)
        if code == 35:  # "#"
            state.flags |= states.SAME_FRAME
        else:
            frame = 27 if code == 94 else (code & 223) - 65  # "^" is written for a backslash
            if frame < 0 or frame > _LAST_FRAME:
                frame = 0
                cause = f'"{it.letters}" has a character that is no frame'
                site.error(it.line, cause, "Use A to Z, [, \\, ] or #.")
        state.sprite = sprite
        state.frame = frame
        state.tics = tics
        state.tic_range = tic_range
        state.uses = uses
        state.offset_x = offset_x
        state.offset_y = offset_y
        state.action = action
        own.append(state)
        bits &= ~states.NO_DELAY
    draft.labels.note_states()


def _random_tics(draft: Draft, call: Node, line: i64) -> tuple[i64, i64]:
    site = draft.site
    if len(call.parts) != 2:
        site.error(line, "a random duration takes two numbers", "Write random(least, most).")
        return 0, 0
    ends = [whole_constant(site, it.parts[0] if it.form == tree.NAMED else it) for it in call.parts]
    least, most = min(ends[0], ends[1]), max(ends[0], ends[1])
    if site.is_decorate:
        least, most = max(-1, min(least, _LONGEST)), max(-1, min(most, _LONGEST))
        return least, most - least
    return max(0, min(least, _LONGEST)), max(0, min(wrap(most - least), 65535))


def _keyword_bits(draft: Draft, it: StateLine) -> i64:
    bits: i64 = 0
    for word in it.keywords:
        bits |= states.KEYWORDS.get(word, 0)
    if bits & states.NO_DELAY and not draft.labels.is_at_spawn():
        cause = "NoDelay is only for the first state after Spawn"
        draft.site.warn(it.line, cause, "Remove it.")
        if draft.site.is_decorate:
            bits &= ~states.NO_DELAY
    return bits


def _action(draft: Draft, it: StateLine, uses: i64) -> Function | None:
    site, body = draft.site, it.action
    if body is None:
        return None
    if not site.is_decorate and not site.namespace.is_library:
        node = body.read()
        if node.form == tree.CALL and not _may_call(draft, node, uses):
            return None
    index = len(draft.info.states)
    made = draft.anonymous(f"StateFunction.{index}", body, uses, it.line)
    made.state_index = index
    made.state_count = len(it.letters)
    return made


def _may_call(draft: Draft, call: Node, uses: i64) -> bool:
    """SetupActionFunction. Outside braces, an action is a method or a line special."""
    site, kind = draft.site, draft.kind
    found = kind.find(call.key)
    if not isinstance(found, Function):
        if call.key in site.program.specials or call.key == "acs_namedexecutewithresult":
            return True
        if site.program.may_have(kind, call.key):
            return True
        known = [
            it.name for at in kind.lineage for it in at.symbols.values() if isinstance(it, Function)
        ]
        fix = site.suggest(call.text, known, "Declare it in this class or an ancestor.")
        site.gap(call.line, f"there is no function {call.text} here", fix)
        return True
    if not call.parts and not found.modifiers & mod.VIRTUAL and found.uses & uses != uses:
        missing = [name for name, bit in _USES.items() if bit & uses & ~found.uses]
        site.error(
            call.line,
            f"{found.name} is not declared for states that are used as {' or '.join(missing)}",
            "Name fewer uses in States(...), or more in the function's action(...).",
        )
        return False
    return True


def finish_states(draft: Draft) -> None:
    """FinalizeClass."""
    draft.labels.finish(draft.site, draft.line)
    labels, defaults = draft.info.labels, draft.defaults
    if labels.get("spawn") is None:
        fallback = draft.actor.defaults.refs[slots.SPAWN_STATE]
        labels["spawn"] = fallback if isinstance(fallback, State) else None
    draft.labels.drop_empty()
    # Every heir has a copy of these, and an entry takes about as much memory as four slots.
    entries = len(labels) + len(draft.info.pain_chances) + len(draft.info.damage_factors)
    charge(draft.kind, 4 * entries, draft.site.file, draft.line)
    defaults.refs[slots.SPAWN_STATE] = labels.get("spawn")
    defaults.refs[slots.SEE_STATE] = labels.get("see")
    defaults.refs[slots.MELEE_STATE] = labels.get("melee")
    defaults.refs[slots.MISSILE_STATE] = labels.get("missile")
    if draft.kind.descends_from("Inventory"):
        draft.set_flags([flags.SPECIAL])
        if draft.kind.descends_from("Weapon"):
            _check_weapon(draft)


def _check_weapon(draft: Draft) -> None:
    kind = draft.kind
    missing = [it for it in _WEAPON_LABELS if draft.info.labels.get(it.lower()) is None]
    if 0 < len(missing) < len(_WEAPON_LABELS) and not kind.modifiers & mod.ABSTRACT:
        if kind.is_opaque:
            draft.site.cannot_judge(draft.line, f"{kind.name}::{missing[0]}")
        else:
            draft.site.gap(
                draft.line,
                f"the weapon {kind.name} has no {' or '.join(missing)} state",
                "Give it all of Ready, Select, Deselect and Fire, or none of them.",
            )
