"""Declares all that a ZScript lump holds, in the engine's order."""

from __future__ import annotations

from painchance.engines.zdoom.compiler.actors.define import declare_members, define_actor
from painchance.engines.zdoom.compiler.declare.classes import create_classes, create_structs
from painchance.engines.zdoom.compiler.declare.constants import declare_constants
from painchance.engines.zdoom.compiler.declare.fields import declare_fields
from painchance.engines.zdoom.compiler.declare.functions import declare_functions
from painchance.engines.zdoom.compiler.declare.layout import inherit_values
from painchance.engines.zdoom.compiler.declare.outline import Outline, Unit
from painchance.engines.zdoom.compiler.declare.typenames import declare_global_types
from painchance.engines.zdoom.syntax.declarations import CLASS, ClassDef, Declaration
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import Namespace


def declare_unit(program: Program, namespace: Namespace, declarations: list[Declaration]) -> None:
    """ZCCDoomCompiler::Compile. The declarations are the lump's, then those of what it includes."""
    declare_global_types(program.library)
    unit = Unit(program, namespace)
    unit.gather(declarations)
    create_classes(unit)
    create_structs(unit)
    declare_constants(unit)
    declare_fields(unit)
    for it in unit.classes:
        declare_members(it.at(it.definition), it.kind, it.members)
    declare_functions(unit)
    for it in unit.classes:
        if it.parent is not None:
            inherit_values(it.kind, it.parent.kind)
        define_actor(it.at(it.definition), it.kind, _whole(it))


def _whole(outline: Outline) -> ClassDef:
    """The class as if its extensions and mixins were written in it."""
    head = outline.definition
    whole = ClassDef(CLASS, head.name, head.file, head.line)
    whole.modifiers = head.modifiers
    whole.parent = head.parent
    whole.replaces = head.replaces
    whole.members = outline.members
    return whole
