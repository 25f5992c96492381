"""The steps that make a ZScript class an actor, and the one that ends the loading."""

from __future__ import annotations

from painchance.engines.zdoom.compiler.actors import checks
from painchance.engines.zdoom.compiler.actors.builder import Builder
from painchance.engines.zdoom.compiler.actors.draft import info_of
from painchance.engines.zdoom.compiler.actors.flags import declare_engine_flags
from painchance.engines.zdoom.compiler.actors.members import (
    declare_flags,
    declare_properties,
    site_for,
)
from painchance.engines.zdoom.compiler.actors.values import declared_values, native_values
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax.declarations import (
    ClassDef,
    Declaration,
    DefaultsDef,
    FlagDef,
    PropertyDef,
    Setting,
    StatesDef,
)
from painchance.engines.zdoom.vm.actorinfo import has_bit, set_bit
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.program import Program


def declare_members(site: Site, kind: Class, members: list[Declaration]) -> None:
    """CompileAllProperties, for any class, when its fields are declared."""
    actor = site.program.classes.get("actor")
    is_actor = actor is not None and kind.is_a(actor)
    properties = [it for it in members if isinstance(it, PropertyDef)]
    if is_actor:
        info_of(kind)
        if kind is actor:
            declare_engine_flags(kind)
        declare_properties(site, kind, properties)
    elif not kind.is_opaque:
        fix = f"Make {kind.name} inherit from Actor, or remove that."
        if properties:
            cause = f"{kind.name} declares a property, which only an actor can have"
            site_for(site, kind, properties[0]).error(properties[0].line, cause, fix)
        for it in members:
            if isinstance(it, (DefaultsDef, StatesDef)):
                cause = f"{kind.name} has a {it.name} block, which only an actor can have"
                site.program.log.error(kind.file, kind.line, cause, fix)
    declare_flags(site, kind, [it for it in members if isinstance(it, FlagDef)], is_actor)


def define_actor(site: Site, kind: Class, definition: ClassDef) -> None:
    """InitDefaults and CompileStates, for one class."""
    if kind.info is None:
        return
    site = site_for(site, kind, definition)
    builder = Builder(site, kind)
    _forget_function_pointers(kind)
    builder.replace(definition.replaces, definition.line)
    for member in definition.members:
        if isinstance(member, DefaultsDef):
            builder.draft.site = site_for(site, kind, member)
            for setting in member.settings:
                _apply(builder, setting)
    for member in definition.members:
        if isinstance(member, StatesDef):
            builder.draft.site = site_for(site, kind, member)
            builder.add_states(member)
    builder.draft.site = site
    builder.finish(definition.line)


def _forget_function_pointers(kind: Class) -> None:
    """The engine sets these when the whole lump is read, too late for heirs in the same lump."""
    parent = kind.parent
    if parent is not None and parent.info is not None and parent.namespace is kind.namespace:
        for field in parent.info.function_pointers:
            home = kind.meta if field.modifiers & mod.META else kind.defaults
            if home is not None:
                home.refs[field.slot] = None


def _apply(builder: Builder, setting: Setting) -> None:
    """ProcessDefaultProperty and ProcessDefaultFlag."""
    site, name, line = builder.draft.site, setting.name, setting.line
    if setting.key.startswith("self."):
        name = builder.draft.kind.name + name[4:]
    if name.count(".") > 1:
        site.error(line, f"{name} has more than two parts", "Write one prefix at most.")
    elif setting.sign:
        builder.set_flag(name, setting.sign == "+", line)
    elif setting.key == "damagefunction":
        builder.set_damage_function(setting.values[0] if setting.values else None, line)
    else:
        found = builder.find_property(name, line)
        if found is not None:
            if found.owner:
                values = native_values(site, setting, found.shape)
            else:
                values = declared_values(site, setting, found.shape, found.fields)
            if values is not None:
                builder.set_property(found, values, line)


def finish_actors(program: Program) -> None:
    """The end of LoadActors."""
    actors = [it for it in program.classes.values() if it.info is not None]
    checks.resolve_awaited(program, actors)
    checks.check_actors(program, actors)
    for kind in actors:
        for flag in (flags.ALLOWBOUNCEONACTORS, flags.BOUNCEONACTORS):
            if has_bit(kind.defaults, flag // 32, flag % 32):
                set_bit(kind.defaults, flags.CANPASS // 32, flags.CANPASS % 32, True)
