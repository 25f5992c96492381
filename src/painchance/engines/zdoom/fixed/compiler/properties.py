"""A class's properties and flags, with those that it inherits, become its kind and traits."""

from __future__ import annotations

from painchance.diagnostics import InputError, report
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags as doom_flags
from painchance.engines.zdoom.fixed.compiler import flags, stock
from painchance.engines.zdoom.fixed.compiler.code import NotSimulated, Scope, damage_type, words
from painchance.engines.zdoom.fixed.sim import actor, marks
from painchance.engines.zdoom.fixed.sim.actor import traits_of
from painchance.engines.zdoom.fixed.sim.units import fixed, whole
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import ClassDef, Node, Property

# Properties of one value: where each goes, and how it is read.
_ON_KIND = {
    **{"health": ("health", whole), "reactiontime": ("reaction_time", whole)},
    **{"mass": ("mass", whole), "radius": ("radius", fixed), "height": ("height", fixed)},
    "meleerange": ("melee_range", fixed),
}
_WHOLE = {
    "painthreshold": "pain_threshold", "woundhealth": "wound_health", "gibhealth": "gib_health",
    "projectilekickback": "kickback", "bouncecount": "bounces", "ripperlevel": "ripper_level",
    "riplevelmin": "least_ripper", "riplevelmax": "most_ripper", "defthreshold": "threshold",
    "minmissilechance": "min_missile_chance", "meleedamage": "melee_damage",
    "explosiondamage": "blast_damage", "explosionradius": "blast_radius",
    "inventory.amount": "amount", "inventory.maxamount": "max_amount", "armor.saveamount": "armor",
    "armor.maxsaveamount": "most_armor", "powerup.duration": "duration",
    "weapon.ammouse": "ammo_use", "weapon.ammouse1": "ammo_use",
    "weapon.ammouse2": "second_ammo_use", "weapon.kickback": "weapon_kickback",
}  # fmt: skip
_REAL = {
    "damagemultiply": "damage_multiplier", "selfdamagefactor": "self_damage_factor",
    "radiusdamagefactor": "blast_factor", "speed": "speed", "fastspeed": "fast_speed",
    "floatspeed": "float_speed", "vspeed": "rise", "gravity": "gravity", "alpha": "alpha",
    "scale": "scale", "xscale": "scale", "yscale": "scale", "bouncefactor": "bounce_factor",
    "wallbouncefactor": "wall_bounce_factor", "missilechancemult": "missile_chance_mult",
    "maxtargetrange": "max_target_range", "meleethreshold": "melee_threshold",
    "missileheight": "missile_height", "armor.savepercent": "armor_percent",
}  # fmt: skip
_FIXED = {"deathheight": "death_height", "projectilepassheight": "pass_height"}
_NAMES = {
    **{"paintype": "pain_type", "deathtype": "death_type", "damagetype": "damage_type"},
    "species": "species",
}
_CLASSES = {
    **{"weapon.ammotype": "ammo", "weapon.ammotype1": "ammo", "weapon.ammotype2": "second_ammo"},
    "powerup.type": "power",
}
_COMBINATIONS = {
    "monster": "shootable countkill solid canpass ismonster",
    "projectile": "noblockmap nogravity dropoff missile",
}
_PLANES = "bounceonfloors bounceonceilings"
_BOUNCES = {
    "none": "",
    "doom": f"{_PLANES} bounceonwalls allowbounceonactors bounceautooff",
    "heretic": f"{_PLANES} bouncelikeheretic",
    "hexen": f"{_PLANES} bounceonwalls allowbounceonactors",
    "grenade": f"{_PLANES} bounceonwalls allowbounceonactors bounceautooff mbfbouncer",
    "classic": f"{_PLANES} mbfbouncer",
}
# Old flags that stand for a property: its value when they are set, and when they are cleared.
_SHORTHAND: dict[str, tuple[str, float | str, float | str]] = {
    "firedamage": ("damagetype", "fire", "none"),
    "icedamage": ("damagetype", "ice", "none"),
    "lowgravity": ("gravity", 0.125, 1),
    "quartergravity": ("gravity", 0.25, 1),
    "shortmissilerange": ("maxtargetrange", 896, 0),
    "longmeleerange": ("meleethreshold", 196, 0),
    "highermprob": ("minmissilechance", 160, 200),
    "doombounce": ("bouncetype", "doom", "none"),
    "hereticbounce": ("bouncetype", "heretic", "none"),
    "hexenbounce": ("bouncetype", "hexen", "none"),
}
_ROLES = {
    "inventory": actor.TOKEN, "ammo": actor.AMMO, "weapon": actor.WEAPON,
    "custominventory": actor.SCRIPTED, "health": actor.HEALTH,
    "basicarmorpickup": actor.ARMOR_SUIT, "basicarmorbonus": actor.ARMOR_BONUS,
    "powerupgiver": actor.POWER_GIVER, "powerup": actor.TIMER, "powerprotection": actor.PROTECTION,
    "powerdamage": actor.EXTRA_DAMAGE, "powerinvulnerable": actor.INVULNERABILITY,
    "powerstrength": actor.STRENGTH,
}  # fmt: skip
_UNSET = 1 << 40


def numeric() -> list[str]:
    """The properties that take one number and nothing else."""
    return [*_ON_KIND, *_WHOLE, *_REAL, *_FIXED]


class Builder:
    def __init__(self, kind: ThingType, scope: Scope) -> None:
        self.kind = kind
        self.traits = traits_of(kind)
        self.scope = scope
        self.strange_flags: dict[str, str] = {}  # they matter only in a thing that can be met
        self._drops: list[Property] = []
        self._defined = scope.line[-1]

    def build(self) -> None:
        kind, traits, line = self.kind, self.traits, self.scope.line
        traits.gib_health = _UNSET
        skips = [
            at for at, it in enumerate(line) if any(p.name == "skip_super" for p in it.properties)
        ]
        monsters = []
        for at, defined in enumerate(line):
            if at == 0 or not skips or at >= skips[-1]:
                self._take(defined)
            monsters.append(traits.has(marks.ISMONSTER))
        # A monster's species is its eldest ancestor that is a monster too.
        eldest = len(line) - 1
        while eldest > 0 and monsters[eldest] and monsters[eldest - 1]:
            eldest -= 1
        traits.species = traits.species or line[eldest].name.lower()
        traits.gib_health = -abs(kind.health if traits.gib_health == _UNSET else traits.gib_health)
        if traits.duration < 0:
            traits.duration *= -35
        traits.armor_percent = max(0.0, min(traits.armor_percent, 100.0))
        kind.flags |= doom_flags.NOBLOCKMAP  # see sim/zdoom/contact.py
        kind.speed = kind.fast_speed = whole(traits.speed)
        self._place_among_bases([it.name.lower() for it in line])

    def _take(self, defined: ClassDef) -> None:
        self._defined = defined
        if any(it.name == "dropitem" for it in defined.properties):
            self._drops = []
        for item in defined.properties:
            try:
                self._apply(item)
            except NotSimulated as reason:
                self.traits.limits.append(f"{defined.name}'s {item.name} is unknown: {reason}")
            except IndexError:
                report(InputError(f"{item.name} needs a value", item.position))
            except InputError as error:
                report(error)
        for method in defined.overrides:
            if method.lower() not in stock.vocabulary("overrides"):
                self.traits.limits.append(
                    f"{defined.name} overrides {method} in ZScript, which is not run"
                )

    def _apply(self, item: Property) -> None:
        name, values, traits = item.name, item.values, self.traits
        if name[0] in "+-":
            self._flag(flags.bare(name[1:]), name[0] == "+", item)
        elif name in _ON_KIND:
            field, convert = _ON_KIND[name]
            setattr(self.kind, field, convert(self._number(item, 0)))
        elif name in _WHOLE:
            setattr(traits, _WHOLE[name], whole(self._number(item, 0)))
        elif name in _REAL:
            setattr(traits, _REAL[name], max(-1e9, min(self._number(item, 0), 1e9)))
        elif name in _FIXED:
            setattr(traits, _FIXED[name], fixed(self._number(item, 0)))
        elif name in _NAMES:
            setattr(traits, _NAMES[name], damage_type(words(values[0])))
        elif name in _CLASSES:
            setattr(traits, _CLASSES[name], self._class(name, words(values[0])))
        elif name in _COMBINATIONS:
            self._set_all(_COMBINATIONS[name])
        elif not self._apply_irregular(item) and not _is_cosmetic(name):
            traits.limits.append(f"the property {name} of {self._defined.name} is not supported")

    def _apply_irregular(self, item: Property) -> bool:
        name, values, kind, traits = item.name, item.values, self.kind, self.traits
        if name == "painchance" and len(values) > 1:
            traits.pain_chances[damage_type(words(values[0]))] = whole(self._number(item, 1))
        elif name == "painchance":
            kind.pain_chance = whole(self._number(item, 0))
        elif name == "damagefactor" and len(values) > 1:
            traits.damage_factors[damage_type(words(values[0]))] = self._number(item, 1)
        elif name == "damagefactor":
            traits.damage_factor = self._number(item, 0)
        elif name == "damagefunction" or (name == "damage" and values[0][:2] == ("unary", "(")):
            kind.damage, traits.damage = 0, self.scope.value(values[0])
        elif name == "damage":
            kind.damage, traits.damage = whole(self._number(item, 0)), None
        elif name in ("missiletype", "missilename"):
            traits.missile = self.scope.named_class(words(values[0]))
        elif name == "bouncetype":
            manner = words(values[0]).lower().removesuffix("compat")
            if manner not in _BOUNCES:
                raise InputError(f"there is no BounceType {values[0].text!r}", item.position)
            for mark in range(marks.BOUNCEONWALLS, marks.MBFBOUNCER + 1):
                traits.put(mark, False)
            self._set_all(_BOUNCES[manner])
        elif name == "args":
            traits.args = [self._number(item, at) for at in range(len(values))]
        elif name == "dropitem" and values:
            self._drops.append(item)
        elif name == "donthurtshooter":
            traits.spares_shooter = True
        elif name == "inventory.defmaxamount":
            traits.max_amount = 25
        elif name == "weapon.defaultkickback":
            traits.weapon_kickback = 100
        elif name == "clearflags":
            kind.flags = traits.low_marks = traits.high_marks = 0
        else:
            return name == "skip_super"
        return True

    def _number(self, item: Property, at: int) -> float:
        value = item.values[at]
        if value.form == "string":
            cause = f"{item.name} needs a number here, not {value.text[:40]!r}"
            raise InputError(cause, item.position)
        return self.scope.constant(value)

    def _class(self, name: str, wanted: str) -> ThingType | None:
        if name == "powerup.type" and f"power{wanted}".lower() in self.scope.game.catalog.classes:
            wanted = f"Power{wanted}"
        found = self.scope.named_class(wanted)
        if found.kind is None and found.text:
            raise NotSimulated(found.text)
        return found.kind

    def _set_all(self, names: str) -> None:
        for name in names.split():
            self._flag(name, True, Property(name, (), stock.STOCK))

    def _flag(self, name: str, on: bool, item: Property) -> None:
        place = flags.place_of(name)
        if name in _SHORTHAND:
            meant, *values = _SHORTHAND[name]
            value = values[not on]
            node = Node("string", value) if isinstance(value, str) else Node("float", number=value)
            self._apply(Property(meant, (node,), item.position))
        elif name == "fireresist":
            self.traits.damage_factors["fire"] = 0.5 if on else 1.0
        elif place is not None and place < 0:
            self.kind.flags = self.kind.flags & ~(1 << ~place) | on << ~place
        elif place is not None:
            self.traits.put(place, on)
        elif on and name not in stock.vocabulary("flags"):
            message = f"the flag {name.upper()} of {self._defined.name} is not supported"
            self.strange_flags[name] = message
        else:
            self.strange_flags.pop(name, None)

    def _place_among_bases(self, names: list[str]) -> None:
        traits, game = self.traits, self.scope.game
        traits.role = next((_ROLES[it] for it in reversed(names) if it in _ROLES), actor.NO_ITEM)
        traits.is_fast = "fastprojectile" in names
        if traits.is_fast:
            traits.missile = None  # there, it names the trail
        if "ammo" in names[:-1]:
            traits.stock = game.shell(names[names.index("ammo") + 1])
        traits.is_spawner = "randomspawner" in names
        for item in self._drops:
            try:
                if traits.is_spawner or self._is_no_pickup(words(item.values[0]).lower()):
                    self._add_drop(item)
            except NotSimulated as reason:
                traits.limits.append(f"what {traits.name} spawns is unknown: {reason}")
        for name in names:
            if name in game.catalog.patched:
                known = game.catalog.classes[name].name
                traits.limits.append(f"what DeHackEd changes in {known} is not applied")

    def _is_no_pickup(self, key: str) -> bool:
        """Nobody picks anything up in a duel. A dropped class that is unknown is taken for one."""
        catalog = self.scope.game.catalog
        if key not in catalog.classes:
            return False
        line, missing = catalog.ancestry(key)
        return not missing and not any(it.name in ("Inventory", "RandomSpawner") for it in line)

    def _add_drop(self, item: Property) -> None:
        chance = whole(self._number(item, 1)) if len(item.values) > 1 else 255
        weight = whole(self._number(item, 2)) if len(item.values) > 2 else 1
        choice = self._class(item.name, words(item.values[0]))
        self.traits.drops.append((choice, max(1, min(weight, 1 << 16)), chance))


def names() -> list[str]:
    """Of the properties that are known, in lower case."""
    tables = _ON_KIND, _WHOLE, _REAL, _FIXED, _NAMES, _CLASSES, _COMBINATIONS
    irregular = "painchance", "damagefactor", "damage", "missiletype", "bouncetype", "dropitem"
    return [*(it for table in tables for it in table), *irregular, *stock.vocabulary("properties")]


def _is_cosmetic(name: str) -> bool:
    known = stock.vocabulary("properties")
    return name in known or ("." in name and name.partition(".")[0] + "." in known)
