"""What the engine checks when every actor is defined."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm.actorinfo import ActorInfo, Awaited
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.states import State
from painchance.engines.zdoom.vm.symbols import Field

_ACTOR_LABELS: Final = "spawn see melee missile pain death wound raise yes no greetings".split()
_WEAPON_LABELS: Final = "ready deselect select fire altfire hold althold flash altflash".split()
_ITEM_LABELS: Final = ["pickup", "drop", "use"]
_USE_NAMES: Final = {mod.FOR_ACTOR: "Actor", mod.FOR_WEAPON: "Weapon", mod.FOR_ITEM: "Item"}


def resolve_awaited(program: Program, actors: list[Class]) -> None:
    """Puts each class that was named before its definition into the defaults that name it."""
    if not program.awaited:
        return
    actor = program.classes["actor"]
    for key, it in program.awaited.items():
        found = program.classes.get(key)
        if found is None and it.ancestor.is_a(actor):
            site = Site(program, program.library, None, it.file)
            known = [kind.name for kind in actors if kind.is_a(it.ancestor)]
            fix = site.suggest(it.name, known, "Define it, or name another class.")
            cause = f"the class {it.name} is never defined"
            if it.is_optional:
                program.log.warn(it.file, it.line, cause, fix)
            else:
                program.log.gap(it.file, it.line, cause, fix)
        elif found is not None and not found.is_a(it.ancestor):
            program.log.error(
                found.file,
                found.line,
                f"{found.name} does not inherit from {it.ancestor.name}, "
                f"as its use at {it.file}:{it.line} needs",
                f"Make it inherit from {it.ancestor.name}, or name another class there.",
            )
    for kind in actors:
        _fill_in(program, kind.defaults)
        if kind.meta is not None:
            _fill_in(program, kind.meta)
        for slot in kind.owned:
            part = kind.defaults.refs[slot]
            if part is not None:
                _fill_in(program, part)
    program.awaited.clear()


def _fill_in(program: Program, holder: Obj) -> None:
    for slot in range(len(holder.refs)):
        value = holder.refs[slot]
        if isinstance(value, Awaited):
            found = program.classes.get(value.name.lower())
            holder.refs[slot] = None if found is None else found.defaults


def check_actors(program: Program, actors: list[Class]) -> None:
    seen: set[State] = set()
    for kind in actors:
        info = kind.info
        if info is not None and not kind.namespace.is_library:
            _check_labels(program, kind, info, seen)
            _check_links(program, info)
            _check_drop_items(program, kind, info)


def needed_use(kind: Class, root: str) -> i64:
    if root in _ACTOR_LABELS:
        return mod.FOR_ACTOR
    if root in _WEAPON_LABELS and kind.descends_from("Weapon"):
        return mod.FOR_WEAPON
    if root in _ITEM_LABELS and kind.descends_from("CustomInventory"):
        return mod.FOR_ITEM
    return 0


def _check_labels(program: Program, kind: Class, info: ActorInfo, seen: set[State]) -> None:
    """CheckStateLabels."""
    for key, state in info.labels.items():
        if state is not None and state.uses != mod.FOR_ALL and state not in seen:
            use = needed_use(kind, key.partition(".")[0])
            if use and not state.uses & use:
                seen.add(state)
                program.log.error(
                    state.file,
                    state.line,
                    f"the label {key.title()} of {kind.name} leads to this state, "
                    f"which is not for use as {_USE_NAMES[use]}",
                    f"Add {_USE_NAMES[use]} to its block's States(...).",
                )


def _check_links(program: Program, info: ActorInfo) -> None:
    """CheckStates."""
    for state in info.states:
        after = state.next
        if after is not None and state.uses & ~after.uses:
            program.log.error(
                state.file,
                state.line,
                f"this state leads to one at {after.file}:{after.line} that lacks some of its uses",
                "Give both blocks the same uses in States(...).",
            )


def _check_drop_items(program: Program, kind: Class, info: ActorInfo) -> None:
    """CheckDropItems."""
    parent = kind.parent
    if parent is not None and parent.info is not None and parent.info.drop_items is info.drop_items:
        return
    for item in info.drop_items:
        name = program.names.text(item.name)
        key = name.lower()
        if item.name and key not in program.classes and key not in program.undeclared:
            site = Site(program, kind.namespace, kind, item.file)
            fix = "Define it, or name another class."
            if len(program.log.warnings) < 50:
                fix = site.suggest(name, [it.name for it in program.classes.values()], fix)
            site.warn(item.line, f"there is no class {name}, so this item never appears", fix)


def check_unsafe_states(program: Program) -> None:
    """CheckForUnsafeStates. It needs `Function.is_unsafe`, so it follows the check of bodies."""
    seen: set[State] = set()
    for kind in program.classes.values():
        if kind.info is None or not kind.namespace.is_decorate:
            continue
        is_weapon = kind.descends_from("Weapon")
        if not is_weapon and not kind.descends_from("CustomInventory"):
            continue
        if not has_fields_below(
            kind, program.classes["weapon" if is_weapon else "custominventory"]
        ):
            continue
        for key in _WEAPON_LABELS if is_weapon else _ITEM_LABELS:
            state = kind.info.labels.get(key)
            while state is not None and state not in seen:
                seen.add(state)
                if state.action is not None and state.action.is_unsafe:
                    program.log.error(
                        state.file,
                        state.line,
                        f"this state uses a variable of {kind.name}, but from {key.title()} it "
                        "runs on the item's owner, who has none",
                        "Keep the value in an inventory item, or use invoker in ZScript.",
                    )
                state = state.next


def has_fields_below(kind: Class, ancestor: Class) -> bool:
    """Whether its instances are larger than the ancestor's."""
    at: Class | None = kind
    while at is not None and at is not ancestor:
        for it in at.symbols.values():
            if isinstance(it, Field) and it.bit < 0 and not it.modifiers & (mod.META | mod.STATIC):
                return True
        at = at.parent
    return False
