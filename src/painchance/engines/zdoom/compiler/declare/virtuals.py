"""Virtual functions: which one an override replaces, and what it takes from that."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.declare.outline import Outline
from painchance.engines.zdoom.compiler.declare.qualifiers import forbid
from painchance.engines.zdoom.compiler.declare.typenames import raise_version
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax.declarations import FunctionDef
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function, Parameter
from painchance.engines.zdoom.vm.types import UNKNOWN, Type

INHERITED: Final = mod.SCOPES | mod.READONLY | mod.PROTECTED
NOT_ON_OVERRIDES: Final = mod.SCOPES | mod.PRIVATE | mod.PROTECTED | mod.DEPRECATED | mod.VERSIONED


def link_virtual(outline: Outline, definition: FunctionDef, function: Function) -> None:
    """Gives a virtual function its index, and checks that no other hides one by mistake."""
    kind, name = outline.kind, definition.name
    if kind.is_struct:
        forbid(outline, definition, mod.VIRTUAL | mod.OVERRIDE | mod.ABSTRACT, "in a struct")
        function.modifiers &= ~(mod.VIRTUAL | mod.OVERRIDE | mod.ABSTRACT)
        return
    if function.modifiers & mod.ABSTRACT and not kind.modifiers & mod.ABSTRACT:
        cause = f"{name} is abstract, but {kind.name} is not"
        outline.error(definition, cause, f"Make {kind.name} abstract too.")
        function.modifiers &= ~mod.ABSTRACT
    namesakes = _namesakes(kind, definition.key)
    old = _overridden(function, namesakes, outline.site.version)
    if function.modifiers & mod.OVERRIDE:
        if old is None:
            _report_unmatched(outline, definition, namesakes)
            old = namesakes[-1] if namesakes else None
        else:
            _check_override(outline, definition, old)
            _take_parameters(function, old)
    elif old is not None and not function.has_unknown_types():
        cause = f"{name} would hide the virtual function {old.title}"
        outline.error(definition, cause, "Declare it with override, or rename it.")
    else:
        old = None
    if old is not None:
        function.modifiers = function.modifiers & ~mod.SCOPES | old.modifiers & INHERITED
        function.index = old.index
        kind.virtuals[old.index] = function
    elif function.modifiers & mod.VIRTUAL:
        function.index = len(kind.virtuals)
        kind.virtuals.append(function)


def check_abstract(outline: Outline) -> None:
    kind = outline.kind
    if kind.modifiers & mod.ABSTRACT or outline.lacks_mixin:
        return
    for it in kind.virtuals:
        if it.modifiers & mod.ABSTRACT:
            cause = f"{kind.name} does not override the abstract function {it.title}"
            outline.error(outline.definition, cause, f"Override it, or make {kind.name} abstract.")


def _namesakes(kind: Class, key: str) -> list[Function]:
    """The virtual functions of that name that it inherits. Their parameters differ."""
    found: list[Function] = []
    for depth in range(kind.depth):
        symbol = kind.lineage[depth].symbols.get(key)
        if isinstance(symbol, Function) and symbol.index >= 0:
            current = kind.virtuals[symbol.index]
            if current not in found:
                found.append(current)
    return found


def _overridden(function: Function, namesakes: list[Function], version: i64) -> Function | None:
    """PClass::FindVirtualIndex."""
    for old in namesakes:
        if _same_parameters(function, old, version) and _same_results(function, old, version):
            if function.modifiers & mod.VIRTUAL:
                for left_out in old.parameters[len(function.parameters) :]:
                    if left_out.default is None:
                        return None
            return old
    return None


def _same_parameters(new: Function, old: Function, version: i64) -> bool:
    """Whether the new function's are the same as the old one's, as far as they go."""
    if new.implicit > 1:
        return False
    parameters = new.parameters
    if new.implicit == 0 and parameters:
        # The engine passes over the first argument, taking it for `self`.
        if _is_indirect(parameters[0]):
            return False
        parameters = parameters[1:]
    if len(parameters) > len(old.parameters):
        return False
    for index, ours in enumerate(parameters):
        theirs = old.parameters[index]
        if ours.type is UNKNOWN or theirs.type is UNKNOWN:
            continue
        if _is_indirect(ours) != _is_indirect(theirs):
            return False
        if ours.type is not theirs.type and not _was_once(old, index, ours.type, version):
            return False
    return True


def _is_indirect(parameter: Parameter) -> bool:
    return parameter.is_out or parameter.is_reference


def _was_once(old: Function, index: i64, ours: Type, version: i64) -> bool:
    """Two of the engine's functions changed a parameter, and may be overridden as they were."""
    key, theirs = old.name.lower(), old.parameters[index].type
    if ours.form != theirs.form:
        return False
    if key == "morph" and index == 2 and ours.form == types.CLASS:
        return ours.kind.key == "morphedmonster" and theirs.kind.key == "actor"
    if key == "specialbouncehit" and version < 41200:
        if ours.form == types.POINTER:
            return ours.of is theirs.of
        return ours.form == types.OBJECT and ours.kind is theirs.kind
    return False


def _same_results(new: Function, old: Function, version: i64) -> bool:
    if len(new.returns) != len(old.returns):
        return False
    for index, ours in enumerate(new.returns):
        theirs = old.returns[index]
        if ours is theirs or ours is UNKNOWN or theirs is UNKNOWN:
            continue
        if version < 40400 or not _is_narrower(ours, theirs):
            return False
    return True


def _is_narrower(ours: Type, theirs: Type) -> bool:
    """AreCompatiblePointerTypes."""
    if theirs is types.VOID_POINTER:
        return ours.is_pointer
    if ours.form != theirs.form or (ours.is_readonly and not theirs.is_readonly):
        return False
    if ours.form == types.OBJECT or ours.form == types.CLASS:
        return ours.kind.is_a(theirs.kind) or ours.kind.is_opaque
    if ours.form == types.FUNCTION:
        return ours is not types.ANY_FUNCTION
    return ours.form == types.POINTER and ours.of is theirs.of


def _check_override(outline: Outline, definition: FunctionDef, old: Function) -> None:
    forbid(outline, definition, NOT_ON_OVERRIDES, "an override")
    if not old.modifiers & mod.READONLY:
        what = "an override of a function that is not const"
        forbid(outline, definition, mod.CONST | mod.UNSAFE_CONST, what)
    if old.version > outline.site.version:
        cause = f"{old.title} does not exist in version {mod.version_text(outline.site.version)}"
        outline.error(definition, cause, raise_version(old.version))


def _take_parameters(function: Function, old: Function) -> None:
    """Adds those that it left out, under names that no script can write, and the defaults."""
    for it in old.parameters[len(function.parameters) :]:
        added = Parameter("@" + it.name, it.type, it.is_out)
        added.is_reference = it.is_reference
        function.parameters.append(added)
    if old.parameters and old.parameters[-1].default is not None:
        for index, it in enumerate(old.parameters):
            function.parameters[index].default = it.default


def _report_unmatched(outline: Outline, definition: FunctionDef, namesakes: list[Function]) -> None:
    kind, name, site = outline.kind, definition.name, outline.at(definition)
    inherited = None if kind.parent is None else kind.parent.find(definition.key)
    if namesakes:
        old = namesakes[-1]
        cause = f"{name} does not have the parameters and results of {old.title}"
        outline.error(definition, cause, f"Declare it as `override {_signature(old)}`.")
    elif isinstance(inherited, Function):
        cause = f"{inherited.title} is not virtual"
        outline.error(definition, cause, "Remove override, or make that function virtual.")
    elif site.program.may_have(kind, definition.key):
        site.cannot_judge(definition.line, name)
    else:
        fix = site.suggest(name, [it.name for it in kind.virtuals], "Remove override.")
        outline.error(definition, f"{kind.name} inherits no virtual function called {name}", fix)


def _signature(function: Function) -> str:
    gives = ", ".join([it.name for it in function.returns]) or "void"
    takes = [
        f"{'out ' if it.is_out else ''}{it.type.name} {it.name.lstrip('@')}"
        for it in function.parameters
    ]
    return f"{gives} {function.name}({', '.join(takes)})"
