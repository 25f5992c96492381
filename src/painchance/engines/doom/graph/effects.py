"""What each codepointer deals, in the ports that read DeHackEd and EDF."""

from __future__ import annotations

from collections.abc import Callable

from painchance.engines.doom.actions.arguments import Arguments
from painchance.engines.doom.actions.spec import Spec
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.model.graph import (
    BERSERK,
    FAR,
    NEAR,
    PLAIN,
    Effect,
    Span,
    dice,
    die,
    exactly,
    unknown,
)

# How many, the damage, and the faces of its die.
BULLETS = {
    **dict.fromkeys(("PosAttack", "CPosAttack"), (1, 3, 5)),
    **dict.fromkeys(("FirePistol", "FireCGun"), (1, 5, 3)),
    **{"SPosAttack": (3, 3, 5), "FireShotgun": (7, 5, 3), "FireShotgun2": (20, 5, 3)},
}
BLOWS = {
    **{"TroopAttack": (3, 8), "HeadAttack": (10, 6), "BruisAttack": (10, 8)},
    **{"SargAttack": (4, 10), "SkelFist": (6, 10)},
}
_MISSILES = {
    "TroopAttack": (kinds.IMP_BALL,),
    "HeadAttack": (kinds.CACODEMON_BALL,),
    "BruisAttack": (kinds.BARON_BALL,),
    "BspiAttack": (kinds.ARACHNOTRON_BALL,),
    "SkelMissile": (kinds.REVENANT_MISSILE,),
    "FirePlasma": (kinds.PLASMA_BALL,),
    "FireBFG": (kinds.BFG_BALL,),
    "FireOldBFG": (kinds.BETA_PLASMA_1, kinds.BETA_PLASMA_2),
    **dict.fromkeys(("CyberAttack", "FireMissile"), (kinds.ROCKET,)),
}
# These can hurt, though running one does not count as an attack.
_INDIRECT = (
    *("BFG11KHit", "BouncingBFG", "BFGBurst", "BFGSpray", "SpawnFly", "SpawnSound", "GenWizard"),
    *("HticExplode", "LichIceImpact", "MntrFloorFire", "VolcBallImpact", "SorcererRise"),
    *("MinotaurDecide", "StartScript", "PlayerStartScript", "MakePod", "PainNukeSpec"),
)
_SPAWNERS = (
    *("SpawnObject", "SpawnEx", "SpawnAbove", "SteamSpawn", "EjectCasing", "SpawnGlitter"),
    *("ThingSummon", "Spawn"),
)


def impact(kind: ThingType) -> Effect | None:
    if not kind.flags & flags.MISSILE or kind.flags & flags.NOCLIP:
        return None
    if kind.damage_special not in ("", "none"):
        return Effect("missile", note=f"it has the special damage {kind.damage_special}")
    if kind.damage == 0:
        return None
    if kind.flags2 & flags.RIP:
        amount = die(4).plus(exactly(1)).times(exactly(kind.damage))
        return Effect("missile", amount, None, note="rips: it hits on every move through a victim")
    return Effect("missile", dice(kind.damage, kind.damage_dice) if kind.damage_dice > 0 else None)


def effects_of(spec: Spec, given: Arguments, doer: ThingType | None, rules: Rules) -> list[Effect]:
    """`doer` is None for a weapon."""
    name = spec.name
    for family in (_stock, _shots, _blows, _blasts, _spawns):
        if (found := family(name, given, doer)) is not None:
            if name != "BFGSpray" or rules.bfg < 2:  # the other types of BFG do not spray
                return found
    if spec.attacks or name in _INDIRECT:
        return [unknown(f"{name}: {spec.description.rstrip('.')}")]
    return []


def _bullets(given: Arguments, count: int, amount: Span | None, case: str = "") -> list[Effect]:
    """A mod can make the puff or the blood explode."""
    if amount is None:
        return [unknown("a die of no sides, by which the engine would divide")]
    kind = "melee" if case else "bullet"
    marks = [given.content.kind(it) for it in (kinds.PUFF, kinds.BLOOD)]
    if "puff" in given.declared and (puff := given.puff("puff")):
        marks = [it for it in (puff.kind, marks[1]) if it]
    effects = [Effect(kind, amount, count), *(Effect("spawn", None, count, it) for it in marks)]
    return [it._replace(case=case) for it in effects]


def _roll(given: Arguments, damage: str = "damage", clamps: bool = False) -> Span | None:
    faces = max(1, min(given.number("dice"), 256)) if clamps else abs(given.number("dice"))
    return dice(given.number(damage), faces) if faces else None


def _stock(name: str, given: Arguments, doer: ThingType | None) -> list[Effect] | None:
    if name in BULLETS:
        count, base, faces = BULLETS[name]
        return _bullets(given, count, dice(base, faces))
    effects = [Effect("melee", dice(*BLOWS[name]), case=NEAR)] if name in BLOWS else []
    case = FAR if effects else ""
    for number in _MISSILES.get(name, ()):
        effects.append(Effect("missile", thing=given.content.kind(number), case=case))
    return effects or None


def _shots(name: str, given: Arguments, doer: ThingType | None) -> list[Effect] | None:
    def fire(kind: ThingType | None, count: int = 1) -> list[Effect]:
        return [Effect("missile", None, count, kind)] if kind else []

    match name:
        case "MonsterBulletAttack" | "WeaponBulletAttack":
            return _bullets(given, given.number("bullets"), _roll(given))
        case "BulletAttack" | "FireCustomBullets":
            fires = given.number("accuracy") <= (4 if name == "BulletAttack" else 6)
            return _bullets(given, given.number("bullets") * fires, _roll(given, clamps=True))
        case "MonsterProjectile" | "WeaponProjectile":
            return fire(given.kind("thing"))
        case "FirePlayerMissile":
            return fire(given.kind("missile"))
        case "MissileAttack":
            return fire(given.kind_or_unknown("missile"))
        case "MissileSpread":
            count = given.number("count")
            return fire(given.kind_or_unknown("missile"), count if count > 1 else 0)
        case "FatAttack1" | "FatAttack2" | "FatAttack3":
            return fire(given.kind("missile") or given.content.kind(kinds.MANCUBUS_BALL), 2)
    return None


def _blows(name: str, given: Arguments, doer: ThingType | None) -> list[Effect] | None:
    def swing(amount: Span | None, scale: Callable[[int], int]) -> list[Effect]:
        plain = _bullets(given, 1, amount, PLAIN)
        if amount is None or all(scale(it) == it for it in amount[:2]):
            return [it._replace(case="") for it in plain]
        faces = amount.high // amount.low if amount.low else 1
        mean = sum(scale(amount.low * (draw % max(faces, 1) + 1)) for draw in range(256)) / 256
        return plain + _bullets(
            given, 1, Span(scale(amount.low), scale(amount.high), mean), BERSERK
        )

    match name:
        case "Punch" | "Saw":
            return swing(dice(2, 10), lambda it: it * 10 if name == "Punch" else it)
        case "WeaponMeleeAttack":
            factor = given.number("berserk_factor")
            # The product wraps at 32 bits, and -1 is then refused as a figure.
            return swing(_roll(given), lambda it: it * factor >> 16 if it * factor < 2**31 else -1)
        case "CustomPlayerMelee":
            return swing(_roll(given, clamps=True), lambda it: it * given.number("berserk_factor"))
        case "MonsterMeleeAttack":
            return [Effect("melee", _roll(given), case=NEAR)]
        case "Scratch" if doer or given.number("source") != 1:
            source = given.number("source")
            if source == 2:
                return [Effect("melee", case=NEAR, note="a counter holds its damage")]
            amount = given.number("counter_or_damage" if source == 3 else "damage")
            return [
                Effect("melee", exactly(doer.damage if doer and source == 1 else amount), case=NEAR)
            ]
        case "SkullAttack" | "BetaSkullAttack" if doer and doer.damage_special in ("", "none"):
            return [Effect("ram" if name == "SkullAttack" else "direct", dice(doer.damage, 8))]
    return None


def _blast(damage: int, radius: int) -> list[Effect]:
    """Where the two differ, the engine's formula adds 1."""
    if radius <= 0:
        return []
    most = damage + (damage != radius)
    is_sound = damage >= 0 and radius < 1 << 15 and damage * radius < 1 << 31
    return [Effect("blast", Span(0, most, 0) if is_sound else None, radius=radius)]


def _cloud(kind: ThingType | None, width: int) -> list[Effect]:
    return [Effect("spawn", None, len(range(-width, width + 1, 8)) ** 2, kind)] if kind else []


def _blasts(name: str, given: Arguments, doer: ThingType | None) -> list[Effect] | None:
    def as_given() -> list[Effect]:
        return _blast(given.number("damage"), given.number("radius"))

    match name:
        case "Explode":
            return _blast(128, 128)
        case "RadiusDamage":
            return as_given()
        case "DetonateEx":
            return as_given() if given.number("damage") > 0 else []
        case "Nailbomb":
            nails = _bullets(given, given.number("nails"), _roll(given, "nail_damage", True))
            return as_given() + [it if it.thing else it._replace(kind="ray") for it in nails]
        case "Detonate" | "Mushroom" | "MushroomEx" if doer is None:
            return [unknown(f"{name} goes by the player's own damage")]
        case "Detonate" if doer:
            return _blast(doer.damage, doer.damage)
        case "Mushroom" if doer:
            ball = given.kind("missile") or given.content.kind(kinds.MANCUBUS_BALL)
            return _blast(128, 128) + _cloud(ball, doer.damage)
        case "MushroomEx" if doer:
            width = given.number("width") if given.text("width") else doer.damage
            return as_given() + _cloud(given.kind("missile"), width)
        case "VileAttack":
            wave = _blast(given.number("blast_damage"), given.number("blast_radius"))
            return [Effect("direct", exactly(given.number("damage"))), *wave]
        case "BFGSpray":
            rays, amount = given.number("rays"), die(8).times(exactly(given.number("dice")))
            flash = given.kind("flash") or given.content.kind(kinds.BFG_FLASH)
            return [Effect("ray", amount, rays), Effect("spawn", None, rays, flash)]
    return None


def _spawns(name: str, given: Arguments, doer: ThingType | None) -> list[Effect] | None:
    content = given.content
    if name in _SPAWNERS:
        speeds = [it for it in ("forward_speed", "left_speed") if it in given.declared]
        is_sure = "chance" not in given.declared
        flies = is_sure and any(given.number(it) for it in speeds)
        kind = given.kind("thing")
        return [Effect("missile" if flies else "spawn", thing=kind)] if kind else []
    match name:
        case "PainAttack" | "PainDie":
            soul = given.kind("thing") or content.kind(kinds.LOST_SOUL)
            return [Effect("spawn", None, 3 if name == "PainDie" else 1, soul)]
        case "VileTarget":
            return [Effect("spawn", thing=given.kind("fire") or content.kind(kinds.VILE_FIRE))]
        case "Tracer":
            return [Effect("spawn", thing=content.kind(it)) for it in (kinds.PUFF, kinds.SMOKE)]
    return None
