"""Properties whose value names a class or a function."""

from __future__ import annotations

from painchance.engines.zdoom.compiler.actors.draft import Draft
from painchance.engines.zdoom.vm.actorinfo import Awaited
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.pointers import can_be_pointed_at, signature_fits
from painchance.engines.zdoom.vm.types import Type


def class_value(draft: Draft, name: str, ancestor: Class, is_optional: bool) -> Obj | None:
    """FindClassTentative. Until a class is defined, it counts as what its first use asked for."""
    site, program = draft.site, draft.site.program
    key = name.lower()
    if not key or key == "none":
        return None
    found = program.classes.get(key)
    if found is not None:
        if found.is_a(ancestor):
            return found.defaults
        draft.error(
            f"{found.name} does not inherit from {ancestor.name}",
            f"Name a class that inherits from {ancestor.name}.",
        )
        return None
    if key in program.undeclared:
        site.cannot_judge(draft.line, name)
        return None
    awaited = program.awaited.get(key)
    if awaited is None:
        awaited = program.awaited[key] = Awaited(name, ancestor, site.file, draft.line)
    elif not awaited.ancestor.is_a(ancestor):
        draft.error(
            f"{name} is not defined yet, and its first use, at {awaited.file}:{awaited.line}, "
            f"does not show that it inherits from {ancestor.name}",
            f"Define {name} before this class.",
        )
    awaited.is_optional = awaited.is_optional or is_optional
    return awaited


def function_value(draft: Draft, text: str, type: Type) -> Obj | None:
    """InitDefaultFunctionPointers."""
    site = draft.site
    if not text or text.lower() == "none":
        return None
    words = [it for it in text.split("::") if it]
    if len(words) != 2:
        draft.error(f'"{text}" does not name a function', 'Write it as "Class::Function".')
        return None
    owner = site.program.classes.get(words[0].lower())
    if owner is None:
        draft.error(f"there is no class {words[0]}", draft.suggest_class(words[0], "Define it."))
        return None
    key = words[1].lower()
    found = owner.find(key)
    if found is None and site.program.may_have(owner, key):
        site.cannot_judge(draft.line, f"{owner.name}.{words[1]}")
    elif not isinstance(found, Function):
        known = [it.name for it in owner.symbols.values() if isinstance(it, Function)]
        fix = site.suggest(words[1], known, "Declare it.")
        draft.error(f"{owner.name} has no function {words[1]}", fix)
    elif not can_be_pointed_at(found):
        cause = f"a pointer cannot hold {found.title}, which is virtual or an action"
        draft.error(cause, "Name a plain function that calls it.")
    elif not _fits(found, type):
        draft.error(f"{found.title} is not a {type.name}", "Make their signatures the same.")
    else:
        return found.pointer
    return None


def _fits(function: Function, type: Type) -> bool:
    """NativeFunctionPointerCast."""
    wanted = type.signature
    return wanted is None or function.has_unknown_types() or signature_fits(wanted, function)
