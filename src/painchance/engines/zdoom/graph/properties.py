"""A class's properties and flags, as it and its ancestors declare them."""

from __future__ import annotations

from painchance.diagnostics import Position
from painchance.engines.zdoom.graph.flow import labels_of
from painchance.engines.zdoom.graph.text import number, quoted, text
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.verdict import as_text
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.objects import FLOATS, TEXTS
from painchance.engines.zdoom.vm.symbols import Value
from painchance.results.show import Property

_REPEATABLE = ("painchance", "damagefactor", "dropitem", "player.startitem", "player.weaponslot")
_LISTS = ("dropitem", "player.startitem")  # a class that gives any drops all that it inherits
_COMBOS = ("monster", "projectile")
_SAME_AS = {
    "damagefunction": "damage",
    **{f"weapon.ammo{it}1": f"weapon.ammo{it}" for it in ("type", "use", "give")},
}
# Of a stock class, only those that bear on a fight are shown.
_COSMETIC = (
    *("sound", "obituary", "message", "tag", "renderstyle", "alpha", "icon", "decal", "bob"),
    *("colorset", "colorrange", "displayname", "sprite", "stateusage", "weaponscale", "slot"),
    *("selectionorder", "portrait", "face", "announcer"),
)


def properties(kind: Class) -> tuple[Property, ...]:
    """Compared with the stock class that it replaces, or else the one that it comes from."""
    replaced = kind.info.replacee if kind.info else None
    base = [it for it in (replaced or kind).lineage if it.namespace.is_library][-1]
    before = _declared(base) if "spawn" in labels_of(base) and base.key != "actor" else {}
    found = []
    for key, it in _declared(kind).items():
        if it.position or not any(word in key for word in _COSMETIC):
            was = before.get(key, it).value if it.position else it.value
            found.append(Property(it.name, it.value, None if was == it.value else was, it.position))
    return tuple(found)


def _usual(kind: Class) -> dict[str, Property]:
    """What every actor has, whether or not it says so."""
    ints, floats = kind.defaults.ints, kind.defaults.floats
    living = {"health": at.HEALTH, "reactiontime": at.REACTION_TIME, "mass": at.MASS}
    found = {key: str(ints[slot]) for key, slot in living.items()}
    found = found if has_flag(kind.defaults, flags.SHOOTABLE) else {}
    found |= {"radius": number(floats[at.RADIUS]), "height": number(floats[at.HEIGHT])}
    return {key: Property(key, value) for key, value in found.items()}


def _declared(kind: Class) -> dict[str, Property]:
    """Each property's last value, but not the base class's, which every class has."""
    found = _usual(kind)
    switches: dict[str, bool] = {}
    last: Position | None = None
    for owner in (it for it in kind.lineage if it.key != "actor"):
        written = owner.info.written if owner.info else []
        for name in {it.name.lower() for it in written}.intersection(_LISTS):
            found = {key: it for key, it in found.items() if not key.startswith(name)}
        for it in written:
            position = None if owner.namespace.is_library else Position(it.file, it.line)
            name, values = it.name.lower(), [_value(each) for each in it.values]
            if name == "skip_super":
                found, switches = _usual(kind), {}
            elif name == "clearflags":
                switches = {}
            elif name[0] in "+-" or name in _COMBOS:
                switches[name.lstrip("+-").upper()], last = name[0] != "-", position or last
            else:
                formula = owner.info.damage_function if owner.info else None
                if name == "damagefunction" and formula and formula.body:
                    values = [f"({as_text(text(formula.body.read()))})"]
                name = _SAME_AS.get(name, name)
                if name in _REPEATABLE and len(values) > (name not in _LISTS):
                    name += " " + values.pop(0)
                found[name.lower()] = Property(name, ", ".join(values), None, position)
    shown = " ".join(name if is_set else f"-{name}" for name, is_set in switches.items())
    return found | ({"flags": Property("flags", shown, None, last)} if shown else {})


def _value(value: Value) -> str:
    if value.type.bank == TEXTS or value.text:
        return quoted(as_text(value.text))
    if value.type.bank == FLOATS:
        return ", ".join(map(number, value.reals))
    return str(value.whole)
