"""`property` and `flagdef` declarations."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors.draft import info_of
from painchance.engines.zdoom.compiler.actors.flags import flag_field
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax.declarations import Declaration, FlagDef, PropertyDef
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.actorinfo import NO_SLOT, Flag
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.symbols import Field


def site_for(site: Site, kind: Class, member: Declaration) -> Site:
    """A member may come from a mixin or an extension, in another file."""
    if member.file == site.file and site.owner is kind:
        return site
    return Site(site.program, site.namespace, kind, member.file)


def declare_properties(site: Site, kind: Class, listed: list[PropertyDef]) -> None:
    """CompileProperties."""
    info = info_of(kind)
    prefix = kind.name + "."
    for it in listed:
        if it.key == "prefix" and site.namespace.is_library:
            prefix = _prefix(it.fields[0])
            continue
        here = site_for(site, kind, it)
        found = [_field(here, kind, name, it.line) for name in it.fields]
        fields = [field for field in found if field is not None]
        name = prefix + it.name
        if name.lower() in info.properties:
            here.error(it.line, f"{kind.name} already has a property {it.name}", "Rename one.")
        else:
            info.properties[name.lower()] = fields if len(fields) == len(found) else []
            info.property_names.append(name)


def declare_flags(site: Site, kind: Class, listed: list[FlagDef], is_actor: bool) -> None:
    """CompileFlagDefs. In a class that is no actor, a flag is only a field."""
    prefix = kind.name + "."
    for it in listed:
        if is_actor and it.key == "prefix" and site.namespace.is_library:
            prefix = _prefix(it.field)
            continue
        here = site_for(site, kind, it)
        slot: i64 = NO_SLOT
        bit = it.bit
        if it.field.lower() != "none":
            bit = 0
            word = _word(here, kind, it)
            if word is not None:
                field = flag_field(kind, it.name, word.slot, it.bit & 31)
                field.modifiers |= word.modifiers & mod.META
                field.file, field.line = it.file, it.line
                if not word.modifiers & mod.META:
                    slot, bit = field.slot, field.bit
        if is_actor:
            table = info_of(kind).flags
            if it.key in table:
                here.error(it.line, f"{kind.name} already has a flag {it.name}", "Rename one.")
            for name in (it.name, prefix + it.name):
                flag = table[name.lower()] = Flag(name, slot, bit)
                flag.needs_prefix = bool(prefix) and name == it.name
                flag.deprecated_in = 0 if slot == NO_SLOT and bit > 0 else -1


def _prefix(word: str) -> str:
    return "" if word.lower() == "none" else word + "."


def _word(site: Site, kind: Class, flag: FlagDef) -> Field | None:
    field = _field(site, kind, flag.field, flag.line)
    if field is None or field.type is types.UNKNOWN:
        return None
    if not field.type.is_int or field.type.size != 4:
        cause = f"{field.name} cannot hold flags, since its type is {field.type.name}"
        site.error(flag.line, cause, "Declare it as int or uint.")
        return None
    return field


def _field(site: Site, kind: Class, name: str, line: i64) -> Field | None:
    found = kind.find(name.lower())
    if isinstance(found, Field):
        return found
    if found is None and site.program.may_have(kind, name.lower()):
        site.cannot_judge(line, name)
        return None
    known = [it.name for at in kind.lineage for it in at.symbols.values() if isinstance(it, Field)]
    site.error(line, f"{kind.name} has no field {name}", site.suggest(name, known, "Declare it."))
    return None
