"""What each of the library's functions deals or spawns."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from painchance.engines.zdoom.graph.functions import keys
from painchance.engines.zdoom.graph.summary import Call
from painchance.engines.zdoom.graph.values import ITEM, NULL, SELF, Value, constant, span
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.vm.classes import Class
from painchance.model.effects import BERSERK, FAR, NEAR, PLAIN, Span, dice, die, exactly

COMPUTED = "it is worked out as the game runs"
_CLOSE = 160  # an attack that reaches no further is a blow
_PUFF = "BulletPuff"


class Harm(NamedTuple):
    """An `Effect`, before the class that it spawns is looked into."""

    kind: str
    damage: Span | None = None
    times: int | None = 1
    thing: Value = NULL  # a class, or its name
    radius: int | None = None
    case: str = ""
    note: str = ""
    puff: Value = NULL
    is_replaced: bool = True
    is_attack: bool = False  # an unknown one that is meant to hurt


class Doer(NamedTuple):
    """The class whose code makes a call."""

    kind: Class
    damage: Callable[[Span], Span | None]  # its Damage property, with this die unless a formula
    meta: Callable[[str], Value]


Reader = Callable[[Call, Doer], list[Harm]]
_READERS: dict[str, Reader] = {}
_ATTACKS: set[str] = set()


def _reads(names: str, is_attack: bool = True) -> Callable[[Reader], Reader]:
    def add(reader: Reader) -> Reader:
        _READERS.update(dict.fromkeys(keys(names), reader))
        _ATTACKS.update(keys(names) if is_attack else ())
        return reader

    return add


def is_known(key: str) -> bool:
    return key in _READERS


def is_attack(key: str) -> bool:
    """Whatever its arguments. Any other is one only if it fires a missile that can hurt."""
    return key in _ATTACKS


def harms_of(call: Call, doer: Doer) -> list[Harm]:
    found = _READERS[call.key](call, doer) if call.key in _READERS else []
    if any(it.case == NEAR for it in found):
        found = [it._replace(case=it.case or FAR) for it in found]
    return [it._replace(case=call.case or it.case) for it in found]


def _unknown(call: Call) -> list[Harm]:
    name = call.function.name if call.function.owner.name else f"the special {call.key}"
    note = f"what {name} does is not worked out"
    return [Harm("unknown", note=note, is_attack=is_attack(call.key))]


def _rolled(base: Value, faces: int, is_fixed: int | None = 0) -> Span | None:
    amount = span(base)
    return (
        None if amount is None or is_fixed is None else amount.times(die(1 if is_fixed else faces))
    )


def _flag(call: Call, bit: int) -> int | None:
    flags = constant(call.given("flags"))
    return None if flags is None else flags & bit


def _fired(kind: str, amount: Span | None, times: int | None, puff: Value) -> list[Harm]:
    puff = _PUFF if puff is NULL else puff
    return [Harm(kind, amount, times, puff=puff), Harm("spawn", None, times, puff)]


def _always(names: str, *harms: Harm) -> None:
    _reads(names)(lambda _call, _doer: list(harms))


def _bite(base: int, faces: int) -> Harm:
    return Harm("melee", dice(base, faces), case=NEAR)


def _missile(thing: Value, times: int | None = 1) -> Harm:
    return Harm("missile", None, times, thing)


_always("A_PosAttack A_CPosAttack A_CPosAttackDehacked", *_fired("bullet", dice(3, 5), 1, _PUFF))
_always("A_SPosAttack A_SPosAttackUseAtkSound", *_fired("bullet", dice(3, 5), 3, _PUFF))
_always("A_TroopAttack", _bite(3, 8), _missile("DoomImpBall"))
_always("A_HeadAttack", _bite(10, 6), _missile("CacodemonBall"))
_always("A_BruisAttack", _bite(10, 8), _missile("BaronBall"))
_always("A_SargAttack", _bite(4, 10))
_always("A_SkelFist", _bite(6, 10))
_always("A_BspiAttack", _missile("ArachnotronPlasma"))
_always("A_CyberAttack A_FireMissile", _missile("Rocket"))
_always("A_SkelMissile", _missile("RevenantTracer"))
_always("A_FirePistol A_FireCGun", *_fired("bullet", dice(5, 3), 1, _PUFF))
_always("A_FireShotgun", *_fired("bullet", dice(5, 3), 7, _PUFF))
_always("A_FireShotgun2", *_fired("bullet", dice(5, 3), 20, _PUFF))
_always("A_FirePlasma", _missile("PlasmaBall"))
_always("A_FireBFG", _missile("BFGBall"))
_always("A_FireOldBFG", _missile("PlasmaBall1"), _missile("PlasmaBall2"))
_always(
    "A_Punch",
    Harm("melee", dice(2, 10), case=PLAIN, puff=_PUFF),
    Harm("melee", dice(20, 10), case=BERSERK, puff=_PUFF),
    Harm("spawn", thing=_PUFF),
)


@_reads(
    "A_DamageTarget A_DamageMaster A_DamageTracer A_DamageChildren A_DamageSiblings A_KillTarget "
    "A_KillTracer A_SpawnFly A_SpawnSound A_WolfAttack A_MonsterRail A_M_Saw A_ReaverRanged "
    "A_ShootGun A_BetaSkullAttack A_DropFire A_FireAssaultGun A_Blast A_NailBomb A_RadiusDamage "
    "RailAttack DoMissileDamage PoisonMobj PoisonPlayer PoisonDamage MBF21_MonsterBulletAttack "
    "MBF21_MonsterMeleeAttack MBF21_WeaponBulletAttack MBF21_WeaponMeleeAttack"
)
@_reads(
    "A_BrainSpit A_RadiusDamageSelf DamageThing Thing_Damage Thing_Destroy Thing_Projectile "
    "Thing_ProjectileGravity Thing_ProjectileAimed Thing_ProjectileIntercept Thing_Spawn "
    "Thing_SpawnNoFog Thing_SpawnFacing",
    is_attack=False,
)
def _not_worked_out(call: Call, _: Doer) -> list[Harm]:
    return _unknown(call)


@_reads("A_Quake A_QuakeEx", is_attack=False)
def _quake(call: Call, _: Doer) -> list[Harm]:
    return [] if constant(call.given("damrad")) == 0 else _unknown(call)


@_reads("A_BulletAttack")
def _own_bullets(_: Call, doer: Doer) -> list[Harm]:
    count = doer.kind.defaults.ints[at.DAMAGE]
    return _fired("bullet", dice(3, 5), count if count > 0 else None, _PUFF)


@_reads("A_CustomBulletAttack A_FireBullets")
def _bullets(call: Call, _: Doer) -> list[Harm]:
    times = constant(call.given("numbullets"))
    if times is not None and call.key == "a_firebullets":
        times = max(times, 1)
    amount = _rolled(call.given("damageperbullet"), 3, _flag(call, 2))  # NORANDOM
    fired = _fired("bullet", amount, times, call.given("pufftype"))
    return [*fired, _missile(call.given("missile"), times)]


@_reads("GunShot")
def _gun_shot(call: Call, _: Doer) -> list[Harm]:
    return _fired("bullet", dice(5, 3), 1, call.given("pufftype"))


@_reads("LineAttack", is_attack=False)
def _line_attack(call: Call, _: Doer) -> list[Harm]:
    is_harmless, reach = _flag(call, 8), constant(call.given("distance")) or 0  # LAF_NOINTERACT
    amount = span(call.given("damage")) if is_harmless == 0 else exactly(0) if is_harmless else None
    is_blow = 0 < reach <= _CLOSE or _flag(call, 1)
    return _fired("melee" if is_blow else "bullet", amount, 1, call.given("pufftype"))


@_reads("A_CustomRailgun A_RailAttack")
def _rail(call: Call, _: Doer) -> list[Harm]:
    trail = Harm("spawn", None, None, call.given("spawnclass"))
    return [*_fired("bullet", span(call.given("damage")), 1, call.given("pufftype")), trail]


@_reads("A_FireRailgun A_FireRailgunLeft A_FireRailgunRight")
def _stock_rail(call: Call, _: Doer) -> list[Harm]:
    return _fired("bullet", exactly(150), 1, call.given("pufftype"))


@_reads("A_CustomPunch")
def _punch(call: Call, _: Doer) -> list[Harm]:
    amount = _rolled(call.given("damage"), 8, constant(call.given("norandom")))
    return _fired("melee", amount, 1, call.given("pufftype"))


@_reads("A_Saw")
def _saw(call: Call, _: Doer) -> list[Harm]:
    base = 2 if constant(call.given("damage")) == 0 else call.given("damage")
    amount = _rolled(base, 10, _flag(call, 1))  # SF_NORANDOM
    amount = amount if amount and amount.low > 0 else None
    return _fired("melee", amount, 1, call.given("pufftype"))


@_reads("A_CustomMeleeAttack A_CustomComboAttack")
def _claw(call: Call, _: Doer) -> list[Harm]:
    return [
        Harm("melee", span(call.given("damage")), case=NEAR),
        _missile(call.given("missiletype")),
    ]


def _basic(damage: Value, missile: Value) -> list[Harm]:
    amount = _rolled(damage, 8)
    return [Harm("melee", amount, case=NEAR)] * (amount != exactly(0)) + [_missile(missile)]


@_reads("A_BasicAttack")
def _basic_attack(call: Call, _: Doer) -> list[Harm]:
    return _basic(call.given("melee_damage"), call.given("missile_type"))


@_reads("A_MeleeAttack A_MissileAttack A_ComboAttack")
def _own_attack(call: Call, doer: Doer) -> list[Harm]:
    damage = 0 if call.key == "a_missileattack" else doer.meta("meleedamage")
    return _basic(damage, NULL if call.key == "a_meleeattack" else doer.meta("missilename"))


@_reads("DamageMobj", is_attack=False)
def _damage(call: Call, _: Doer) -> list[Harm]:
    if call.this in (SELF, ITEM):
        return []
    return [Harm("melee" if call.case == NEAR else "direct", span(call.given("damage")))]


@_reads("A_SkullAttack")
def _ram(_: Call, doer: Doer) -> list[Harm]:
    return [Harm("ram", doer.damage(die(8)))]


def _blast(amount: Span | None, radius: int | None) -> Harm:
    if amount is None or amount.low < 0:
        return Harm("blast")
    return Harm("blast", Span(0, amount.high, 0), radius=radius)


@_reads("A_Explode")
def _explode(call: Call, doer: Doer) -> list[Harm]:
    amount, radius = span(call.given("damage")), constant(call.given("distance"))
    if amount and amount.high < 0:
        amount, radius = span(doer.meta("explosiondamage")), constant(doer.meta("explosionradius"))
    if amount and radius is not None and radius <= 0:
        radius = amount.high
    nails = span(call.given("naildamage")), constant(call.given("nails"))
    return [_blast(amount, radius), *_fired("ray", *nails, call.given("pufftype"))]


@_reads("RadiusAttack")
def _radius_attack(call: Call, _: Doer) -> list[Harm]:
    amount, radius = span(call.given("bombdamage")), constant(call.given("bombdistance"))
    is_harmless = _flag(call, 8)  # RADF_NODAMAGE
    return [] if is_harmless else [_blast(amount if is_harmless == 0 else None, radius)]


@_reads("A_Detonate")
def _detonate(_: Call, doer: Doer) -> list[Harm]:
    amount = doer.damage(exactly(1))
    return [_blast(amount, amount.high if amount else None)]


@_reads("A_Mushroom")
def _mushroom(call: Call, doer: Doer) -> list[Harm]:
    size = constant(call.given("numspawns"))
    if size == 0:
        own = doer.damage(exactly(1))
        size = own.low if own and own.low == own.high else None
    count = None if size is None else len(range(-size, size + 1, 8)) ** 2
    return [_blast(exactly(128), 128), Harm("spawn", None, count, call.given("spawntype"))]


@_reads("A_BFGSpray")
def _spray(call: Call, _: Doer) -> list[Harm]:
    rays, rolls, fixed = (constant(call.given(it)) for it in ("numrays", "damagecnt", "defdamage"))
    if rays is None or rolls is None or fixed is None:
        return _unknown(call)
    each = exactly(fixed) if fixed else die(8).times(exactly(rolls if rolls > 0 else 15))
    spray, rays = call.given("spraytype"), rays if rays > 0 else 40
    return [
        Harm("ray", each, rays),
        Harm("spawn", None, rays, "BFGExtra" if spray is NULL else spray),
    ]


@_reads("A_VileAttack")
def _vile_attack(call: Call, _: Doer) -> list[Harm]:
    blast = _blast(span(call.given("blastdmg")), constant(call.given("blastradius")))
    return [Harm("direct", span(call.given("initialdmg"))), blast]


@_reads("A_FatAttack1 A_FatAttack2 A_FatAttack3")
def _volley(call: Call, _: Doer) -> list[Harm]:
    shot = call.given("spawntype")
    return [_missile("FatShot" if shot is NULL else shot, 2)]


@_reads("A_PainAttack A_PainShootSkull A_DualPainAttack A_PainDie")
def _souls(call: Call, _: Doer) -> list[Harm]:
    soul, count = call.given("spawntype"), {"a_dualpainattack": 2, "a_paindie": 3}.get(call.key, 1)
    return [Harm("spawn", None, count, "LostSoul" if soul is NULL else soul)]


@_reads(
    "A_CustomMissile A_SpawnProjectile A_FireCustomMissile A_FireProjectile A_ThrowGrenade "
    "A_FireSTGrenade SpawnMissile SpawnMissileZ SpawnMissileXYZ SpawnMissileZAimed OldSpawnMissile "
    "SpawnMissileAngle SpawnMissileAngleZ SpawnMissileAngleZSpeed SpawnPlayerMissile "
    "SpawnSubMissile MBF21_MonsterProjectile MBF21_WeaponProjectile",
    is_attack=False,
)
def _projectile(call: Call, _: Doer) -> list[Harm]:
    return [_missile(call.given("missiletype", "missile", "grenadetype", "type"))]


@_reads("A_SpawnItem A_SpawnItemEx", is_attack=False)
def _spawn_item(call: Call, _: Doer) -> list[Harm]:
    is_ex = call.key == "a_spawnitemex"
    flies = is_ex and any(constant(call.given(it)) != 0 for it in ("xvel", "yvel"))
    is_shot = flies and constant(call.given("failchance")) == 0
    return [Harm("missile" if is_shot else "spawn", thing=call.given("missile"))]


@_reads("Spawn", is_attack=False)
def _spawn(call: Call, _: Doer) -> list[Harm]:
    is_replaced = constant(call.given("replace")) != 0
    return [Harm("made", thing=call.given("type"), is_replaced=is_replaced)]


@_reads("A_VileTarget SpawnPuff MBF21_SpawnObject", is_attack=False)
def _one_thing(call: Call, _: Doer) -> list[Harm]:
    return [Harm("spawn", thing=call.given("fire", "pufftype", "type"))]


@_reads("A_SpawnDebris A_Burst A_DropItem", is_attack=False)
def _debris(call: Call, _: Doer) -> list[Harm]:
    return [Harm("spawn", None, None, call.given("spawntype", "chunktype", "item"))]


@_reads(
    "A_GiveInventory A_GiveToTarget A_GiveToChildren A_GiveToSiblings A_RadiusGive GiveInventory "
    "GiveInventoryType new",
    is_attack=False,
)
def _item(call: Call, _: Doer) -> list[Harm]:
    """An item or a thinker can run code of its own."""
    made = call.arguments[0] if call.arguments else NULL
    return [Harm("item", thing=made, is_replaced=False)] if isinstance(made, Class) else []
