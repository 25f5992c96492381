"""The engine's own flags as Actor's members, and `+FLAG` and `-FLAG` in an actor's defaults."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors.draft import Draft, info_of
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.natives import deprecated_flags as old
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.actorinfo import NO_SLOT, Flag, find_flag, set_bit
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function, Parameter
from painchance.engines.zdoom.vm.symbols import Field

ENGINE_FLAGS: Final[dict[str, int]] = {
    name: value for name, value in vars(flags).items() if name.isupper()
}
# Scripts do not see these.
_HIDDEN: Final = frozenset(("INSCROLLSEC", "USESEESOUND", "DEHBOUNCE"))
# These are fields, and cannot be set in the defaults.
_INTERNAL: Final = frozenset(
    "ARGSDEFINED ARMED AVOIDINGDROPOFF BOSSCUBE BOSSSPAWNED CHASEGOAL CRASHED FALLING FLY FLYCHEAT "
    "HANDLENODELAY HUNTPLAYERS INCHASE INCONVERSATION INTRYMOVE KILLED LINEDONE NOHATEPLAYERS "
    "NOSIGHTCHECK ONMOBJ RESPAWNINVUL SCROLLMOVE SHATTERING UNMORPHED VFRICTION WARNBOT".split()
)
_READONLY: Final = frozenset(("NOSECTOR", "NOBLOCKMAP", "ISPUFF", "CLIENTSIDE"))
# Each with what to write instead.
_DEPRECATED: Final = {
    "FIREDAMAGE": (old.FIREDAMAGE, 'DamageType "Fire"'),
    "ICEDAMAGE": (old.ICEDAMAGE, 'DamageType "Ice"'),
    "LOWGRAVITY": (old.LOWGRAVITY, "Gravity 0.125"),
    "QUARTERGRAVITY": (old.QUARTERGRAVITY, "Gravity 0.25"),
    "LONGMELEERANGE": (old.LONGMELEERANGE, "MeleeThreshold 196"),
    "SHORTMISSILERANGE": (old.SHORTMISSILERANGE, "MaxTargetRange 896"),
    "FIRERESIST": (old.FIRERESIST, 'DamageFactor "Fire", 0.5'),
    "HERETICBOUNCE": (old.HERETICBOUNCE, 'BounceType "HereticCompat"'),
    "HEXENBOUNCE": (old.HEXENBOUNCE, 'BounceType "HexenCompat"'),
    "DOOMBOUNCE": (old.DOOMBOUNCE, 'BounceType "DoomCompat"'),
    "HIGHERMPROB": (old.HIGHERMPROB, "MinMissileChance 160"),
    "MISSILEMORE": (old.MISSILEMORE, "MissileChanceMult 0.5"),
    "MISSILEEVENMORE": (old.MISSILEEVENMORE, "MissileChanceMult 0.125"),
}
_DEPRECATED_IN: Final = 41300
_WITH_FIELDS: Final = ("MISSILEMORE", "MISSILEEVENMORE")
# These do nothing. Most are Skulltag's.
_OBSOLETE: Final = ("FASTER", "FASTMELEE", "EXPLODEONDEATH")
_IGNORED: Final = (
    "ALLOWCLIENTSPAWN BASEARMOR BASEHEALTH BLUETEAM CLIENTSIDEONLY DONTIDENTIFYTARGET NODE NONETID "
    "REDTEAM SCOREPILLAR SERVERSIDEONLY SUPERARMOR SUPERHEALTH USESTBOUNCESOUND"
)


def declare_engine_flags(actor: Class) -> None:
    """SynthesizeFlagFields, and the table that FindFlag searches."""
    table = info_of(actor).flags
    for name, number in ENGINE_FLAGS.items():
        if name in _HIDDEN:
            continue
        field = flag_field(actor, name, number // 32, number % 32)
        if name in _READONLY:
            field.modifiers |= mod.READONLY | mod.INTERNAL
        if name not in _INTERNAL:
            flag = Flag(name, number // 32, number % 32)
            table[name.lower()] = table["actor." + name.lower()] = flag
    for name, (number, _) in _DEPRECATED.items():
        flag = table[name.lower()] = Flag(name, NO_SLOT, number)
        flag.deprecated_in = _DEPRECATED_IN
        if name in _WITH_FIELDS:
            table["actor." + name.lower()] = flag
            _computed_field(actor, name, number)
    for name in (*_OBSOLETE, *_IGNORED.split()):
        flag = table[name.lower()] = Flag(name, NO_SLOT, 0)
        flag.deprecated_in = 0 if name in _OBSOLETE else -1
    same = table["dontharmclass"]
    flag = table["donthurtspecies"] = Flag("DONTHURTSPECIES", same.slot, same.bit)
    flag.deprecated_in = 0


def flag_field(kind: Class, name: str, slot: i64, bit: i64) -> Field:
    """It has no scope, and gives way to any other member of the same name."""
    field = Field("b" + name, types.BOOL, kind, slot)
    field.bit = bit
    field.modifiers = mod.NATIVE | mod.TRANSIENT
    kind.symbols.setdefault(field.name.lower(), field)
    return field


def _computed_field(actor: Class, name: str, number: i64) -> None:
    field = Field("b" + name, types.INT, actor, number)
    field.modifiers = mod.NATIVE | mod.TRANSIENT | mod.DEPRECATED
    field.version = _DEPRECATED_IN
    getter = field.getter = Function(field.name, actor)
    getter.parameters = [Parameter("slot", types.INT)]
    getter.returns = [types.INT]
    getter.native = old.get_flag_field
    setter = field.setter = Function(field.name, actor)
    setter.parameters = [Parameter("slot", types.INT), Parameter("value", types.INT)]
    setter.native = old.set_flag_field
    getter.modifiers = setter.modifiers = mod.NATIVE
    actor.symbols[field.name.lower()] = field


def set_flag(draft: Draft, name: str, is_on: bool, line: i64) -> None:
    """ProcessDefaultFlag and HandleActorFlag."""
    site = draft.site
    flag = find_flag(draft.kind, name.lower(), not site.is_decorate)
    if flag is None:
        _unknown(draft, name, line)
        return
    if 0 <= flag.deprecated_in <= site.version and not site.is_decorate:
        fix = "Remove it."
        if flag.name in _DEPRECATED:
            fix = f"Write {_DEPRECATED[flag.name][1]} instead."
        elif flag.slot != NO_SLOT:
            fix = "Write DONTHARMCLASS instead."
        site.warn(line, f"the flag {name} is deprecated", fix)
    if flag.slot == NO_SLOT:
        old.set_deprecated_flag(site.program, draft.defaults, flag.bit, is_on)
    else:
        set_bit(draft.defaults, flag.slot, flag.bit, is_on)


def _unknown(draft: Draft, name: str, line: i64) -> None:
    site, kind = draft.site, draft.kind
    key = name.lower()
    known: list[str] = []
    for at in kind.lineage:
        if at.info is not None:
            known += [it.name for it in at.info.flags.values() if not it.needs_prefix]
        if at.is_opaque and at.namespace.is_library and key.startswith(at.key + "."):
            site.cannot_judge(line, name)
            return
    if kind.is_opaque and not draft.is_rooted():
        site.cannot_judge(line, name)
        return
    last = key.rpartition(".")[2]
    same = [it for it in known if it.lower().rpartition(".")[2] == last]
    if same:
        fix = f"Did you mean {same[-1]}?"
    elif name.upper() in _INTERNAL:
        fix = f"Only code can set it: write b{name} = true in BeginPlay."
    else:
        fix = site.suggest(name, known, "Remove it, or inherit from the class that declares it.")
    site.gap(line, f"{kind.name} has no flag {name}", fix)
