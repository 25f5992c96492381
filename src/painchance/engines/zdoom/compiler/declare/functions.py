"""The signatures of a lump's functions. Their bodies are compiled later."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code.constants import evaluate
from painchance.engines.zdoom.compiler.declare.classes import FIRST_WITH_SCOPES, SIDES
from painchance.engines.zdoom.compiler.declare.outline import Outline, Unit
from painchance.engines.zdoom.compiler.declare.qualifiers import forbid, one_of
from painchance.engines.zdoom.compiler.declare.typenames import (
    as_parameter,
    as_result,
    resolve_unsized,
)
from painchance.engines.zdoom.compiler.declare.virtuals import check_abstract, link_virtual
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax.declarations import FunctionDef, ParameterDef
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.functions import Function, Parameter
from painchance.engines.zdoom.vm.natives.table import cosmetic
from painchance.engines.zdoom.vm.symbols import Value
from painchance.engines.zdoom.vm.types import UNKNOWN, Type

FOR_FIELDS: Final = mod.META | mod.READONLY | mod.INTERNAL
ROLES: Final = mod.ABSTRACT | mod.VIRTUAL | mod.OVERRIDE | mod.ACTION | mod.STATIC
ANY_CONST: Final = mod.CONST | mod.UNSAFE_CONST
# `final` is not among these: the engine reads it and does nothing with it.
KEPT: Final = mod.PRIVATE | mod.PROTECTED | mod.NATIVE | mod.VARARG | mod.DEPRECATED | mod.VERSIONED
USES: Final = {
    "actor": mod.FOR_ACTOR,
    "overlay": mod.FOR_OVERLAY,
    "weapon": mod.FOR_WEAPON,
    "item": mod.FOR_ITEM,
}


def declare_functions(unit: Unit) -> None:
    """ZCCCompiler::InitFunctions."""
    for outline in unit.structs + unit.classes:
        kind = outline.kind
        if kind.parent is not None:
            kind.virtuals = kind.parent.virtuals.copy()
        for definition in outline.functions:
            if outline.claim(definition):
                _declare(outline, definition)
        check_abstract(outline)


def _declare(outline: Outline, definition: FunctionDef) -> None:
    """ZCCCompiler::CompileFunction."""
    site = outline.at(definition)
    function = Function(definition.name, outline.kind)
    function.last_line = definition.last_line
    function.has_ellipsis = definition.has_ellipsis
    for written in definition.returns:
        type = resolve_unsized(site, written, False)
        function.returns.append(_result(outline, definition, type))
    _qualify(outline, definition, function)
    _add_parameters(site, definition, function)
    outline.define(definition, function)
    _give_body(outline, definition, function)
    link_virtual(outline, definition, function)


def _result(outline: Outline, definition: FunctionDef, type: Type) -> Type:
    if type.form == types.DYNAMIC_ARRAY or type.form == types.MAP:
        cause = f"a function cannot return {type.name}"
        outline.error(definition, cause, "Fill an `out` parameter instead.")
        return UNKNOWN
    return as_result(type)


def _qualify(outline: Outline, definition: FunctionDef, function: Function) -> None:
    written, version = definition.modifiers, outline.site.version
    forbid(outline, definition, FOR_FIELDS, "a function")
    if written & mod.VARARG and not written & mod.NATIVE:
        outline.error(definition, "only a native function can be vararg", "Remove vararg.")
    scope = one_of(outline, definition, mod.SCOPES) or outline.kind.modifiers & SIDES
    function.modifiers = written & KEPT | (scope if version >= FIRST_WITH_SCOPES else mod.PLAY)
    role = one_of(outline, definition, ROLES)
    if written & mod.OVERRIDE:
        role = mod.OVERRIDE  # after `virtual override`, so that it hides nothing
    if role == mod.STATIC:
        forbid(outline, definition, ANY_CONST | mod.VIRTUALSCOPE, "static")
        function.modifiers |= mod.STATIC | mod.FINAL
        function.self_class = None
    elif role == mod.ACTION:
        _make_action(outline, definition, function)
    else:
        if role:
            function.modifiers |= role | mod.VIRTUAL
        if written & ANY_CONST:
            function.modifiers |= mod.READONLY
        if written & mod.CONST and version >= 41501:
            function.modifiers |= mod.CONST


def _make_action(outline: Outline, definition: FunctionDef, function: Function) -> None:
    """ZCCDoomCompiler::CheckActionKeyword."""
    kind = outline.kind
    actor = outline.site.program.classes.get("actor")
    forbid(outline, definition, ANY_CONST | mod.UI, "an action function")
    if (actor is None or not kind.is_a(actor)) and not kind.is_opaque:
        cause = f"{kind.name} is not an actor, so it cannot have action functions"
        outline.error(definition, cause, "Remove action.")
    if definition.uses:
        function.uses = 0
    for word in definition.uses:
        use: i64 = USES.get(word.lower(), 0)
        if use == 0:
            cause = f"{word} is not a use for an action function"
            outline.error(definition, cause, "Choose from Actor, Overlay, Weapon and Item.")
        function.uses |= use or mod.FOR_ALL
    function.modifiers |= mod.FINAL
    # One that only actors may use is an ordinary method.
    if function.uses != mod.FOR_ACTOR:
        function.modifiers |= mod.ACTION
    if function.uses & (mod.FOR_WEAPON | mod.FOR_ITEM) and actor is not None:
        function.self_class = actor


def _add_parameters(site: Site, definition: FunctionDef, function: Function) -> None:
    has_default = False
    for written in definition.parameters:
        type = resolve_unsized(site, written.type, False)
        if type is types.AUTO:
            site.error(written.line, "a parameter cannot be declared with let", "Name its type.")
            type = UNKNOWN
        parameter = as_parameter(written.name, type, written.modifiers & mod.OUT != 0)
        function.parameters.append(parameter)
        if written.default is not None:
            if function.modifiers & mod.OVERRIDE and not has_default:
                _refuse_default(site, written)
            has_default = True
            parameter.default = _default(site, written, parameter)
        elif has_default:
            cause = f"{written.name} has no default, but a parameter before it has one"
            site.error(written.line, cause, "Give it a default, or move it before those.")
            parameter.default = Value(UNKNOWN)


def _refuse_default(site: Site, written: ParameterDef) -> None:
    cause = "an override takes its defaults from the function that it overrides"
    fix = f"Remove the default of {written.name}, and any after it."
    if site.version >= 30300:
        site.error(written.line, cause, fix)
    else:
        site.warn(written.line, cause, fix)


def _default(site: Site, written: ParameterDef, parameter: Parameter) -> Value:
    if parameter.type is UNKNOWN or written.default is None:
        return Value(UNKNOWN)
    if parameter.is_out:
        cause = f"{written.name} is an out parameter, so it cannot have a default"
        site.error(written.line, cause, "Remove the default.")
        return Value(UNKNOWN)
    return evaluate(site, written.default, parameter.type) or Value(UNKNOWN)


def _give_body(outline: Outline, definition: FunctionDef, function: Function) -> None:
    program, name = outline.site.program, definition.name
    if not function.modifiers & mod.NATIVE:
        if function.modifiers & mod.ABSTRACT:
            if definition.body is not None:
                cause = f"{name} is abstract, so it cannot have a body"
                outline.error(definition, cause, "Remove the body, or make it virtual.")
        elif definition.body is not None:
            function.body = definition.body
            program.functions.append(function)
        elif not definition.modifiers & mod.ABSTRACT:
            outline.error(definition, f"{name} has no body", "Write {} in place of the semicolon.")
    elif outline.site.namespace.is_library:
        native = program.natives.get(f"{outline.kind.key}.{definition.key}")
        function.is_cosmetic = native is cosmetic
        function.native = None if function.is_cosmetic else native
    else:
        cause = "only the engine's own functions can be native"
        outline.error(definition, cause, "Remove native, and give it a body.")
