"""Every figure that `show` gives is checked against what the simulator deals."""

from itertools import pairwise

import pytest

import painchance
from tests.duel.duels import WEAPONS

# A target that neither moves, flinches nor dies.
DUMMIES = {
    "doom": "Thing 300 (Dummy)\nHit points = 9000000\nMass = 100000000\nWidth = 1310720\n"
    "Height = 6553600\nBits = SOLID+SHOOTABLE+NOBLOOD\nInitial frame = 876\n",
    "zdoom": "actor Dummy { Health 9000000 Mass 100000000 Radius 20 Height 100 +SOLID +SHOOTABLE\n"
    "+NOBLOOD States {\nSpawn:\nTNT1 A -1\nStop\n} }\n",
}
MONSTERS = [it.name for it in painchance.load().show().actors if it.kind == "monster"]


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    games = {}

    def load(rules, text=None):
        if (rules, text) not in games:
            folder = tmp_path_factory.mktemp("mod")
            texts = [text, DUMMIES["zdoom" if "zdoom" in rules else "doom"]]
            paths = [folder / f"{place}.txt" for place, it in enumerate(texts) if it]
            for path, it in zip(paths, filter(None, texts), strict=True):
                path.write_text(it, encoding="utf-8")
            games[rules, text] = painchance.load(*paths, rules=rules)
        return games[rules, text]

    return load


def ranges(hits):
    found = [(it.min, it.max) for it in hits if it.max]
    return found + [each for it in hits for each in ranges(it.then)]


def hurts(arena, victim):
    return [
        (it.tic, int(it.detail)) for it in arena.events if (it.kind, it.id) == ("hurt", victim.id)
    ]


def entries(arena, actor, frame):
    return [
        it.tic for it in arena.events if (it.kind, it.id, it.detail) == ("frame", actor.id, frame)
    ]


def hold_fire(game, weapon, tics, distance):
    arena = game.arena(seed=1)
    dummy = arena.spawn("dummy", x=distance)
    arena.wield(weapon)
    arena.step(20)
    arena.step(tics, fire=True)
    return arena, hurts(arena, dummy)


def provoke(game, monster, tics, distance):
    arena = game.arena(seed=1, fast=True)  # so that it attacks at every chance
    dummy = arena.spawn("dummy", x=300, y=400)
    attacker = arena.spawn(monster, x=300 + distance, y=400)
    arena.step(1)
    arena.hurt(attacker, 1, source=dummy)
    arena.step(tics)
    return hurts(arena, dummy)


def assert_within(dealt, attacks):
    allowed = ranges([hit for it in attacks for hit in it.hits])
    assert dealt
    assert [it for _, it in dealt if not any(low <= it <= high for low, high in allowed)] == []


@pytest.mark.parametrize("rules", ["mbf21", "gzdoom"])
@pytest.mark.parametrize("weapon", WEAPONS)
def test_a_stock_weapon_deals_what_is_shown_at_the_rate_shown(load, rules, weapon):
    game = load(rules)
    attacks = game.show(weapon).attacks
    (attack,) = [it for it in attacks if (it.case == "berserk") == (weapon == "berserk")]
    distance = 200 if weapon in ("rocket", "bfg") else 40
    arena, dealt = hold_fire(game, weapon, 3 * attack.tics + 45, distance)
    assert_within(dealt, [attack])

    shots = [it.tic for it in arena.events if it.kind == "shot"]
    per_cycle = 2 if weapon in ("chainsaw", "chaingun") else 1
    assert attack.repeats
    assert {b - a for a, b in pairwise(shots[::per_cycle])} == {attack.tics}
    first = [it for tic, it in dealt if tic < dealt[0][0] + attack.tics]
    assert attack.min <= sum(first) <= attack.most
    if weapon not in ("rocket", "bfg"):
        assert len(first) == sum(it.count for it in attack.hits)


@pytest.mark.parametrize("rules", ["mbf21", "gzdoom"])
@pytest.mark.parametrize("monster", MONSTERS)
def test_a_stock_monster_deals_what_is_shown(load, rules, monster):
    game = load(rules)
    attacks = game.show(monster).attacks
    if monster == "pain-elemental":
        assert {(hit.kind, it.most) for it in attacks for hit in it.hits} == {("monster", None)}
        return
    if not attacks:
        assert provoke(game, monster, 40, 80) == []
        return
    kinds = {hit.kind for it in attacks for hit in it.hits}
    for distance in ([62] if "melee" in kinds else []) + ([170] if kinds - {"melee"} else []):
        dealt = provoke(game, monster, 130, distance)
        assert_within(dealt, attacks)


@pytest.mark.parametrize("monster", MONSTERS)
def test_a_stock_monsters_attack_takes_as_long_as_is_shown(load, monster):
    game = load("mbf21")
    shown = game.show(monster)
    starts = {"/".join(it.labels): it.lines[0].frames[0] for it in shown.states}
    timed = [it for it in shown.attacks if it.tics]
    assert bool(timed) == (monster not in ("keen", "lost-soul"))
    for attack in timed:
        arena = game.arena(seed=1)
        dummy = arena.spawn("dummy", x=300, y=400)
        attacker = arena.spawn(monster, x=352 if attack.label == "Melee" else 500, y=400)
        arena.hurt(attacker, 1, source=dummy)
        while not entries(arena, attacker, starts[attack.label]) and arena.tic < 400:
            arena.step(10)
        arena.step(attack.tics + 40)
        began = entries(arena, attacker, starts[attack.label])[0]
        if attack.repeats:
            shots = [it for it in arena.events if it.kind == "attack"]
            first, second = entries(arena, attacker, shots[0].detail)[:2]
            assert second - first == attack.tics
        else:
            ended = next(it for it in entries(arena, attacker, starts["See"]) if it > began)
            assert ended - began == attack.tics


def weapon_patch(pointer, arguments="", things=""):
    """The pistol fires on every tic."""
    return (
        f"{things}\nFrame 13\nDuration = 1\nNext frame = 16\n{arguments}\n\n"
        f"[CODEPTR]\nFRAME 13 = {pointer}\n"
    )


SHOT = "Thing 35\nMissile damage = 3\nDeath frame = 0\n"
EDF_WEAPON = 'framedelta { name S_PISTOL1; tics 1; nextframe S_PISTOL4; action "%s"; args { %s } }'


def decorate_weapon(action, shot=""):
    return (
        "actor Gun : Pistol replaces Pistol { States {\nFire:\n"
        f"PISG A 1 {action}\nPISG A 1 A_ReFire\nGoto Ready\n}} }}\n"
        f"actor Shot {{ Projectile Radius 4 Height 4 Speed 20 {shot}\n"
        "States {\nSpawn:\nTNT1 A 9\nStop\n} }\n"
    )


@pytest.mark.parametrize(
    ("rules", "text", "low", "high"),
    [
        ("mbf21", weapon_patch("WeaponBulletAttack", "Args4 = 7\nArgs5 = 4"), 7, 28),
        ("mbf21", weapon_patch("WeaponMeleeAttack", "Args1 = 3\nArgs2 = 5"), 3, 15),
        ("mbf21", weapon_patch("WeaponProjectile", "Args1 = 35", SHOT), 3, 24),
        (
            "mbf21",
            weapon_patch("WeaponProjectile", "Args1 = 35", SHOT + "MBF21 Bits = RIP\n"),
            6,
            15,
        ),
        ("eternity", EDF_WEAPON % ("FireCustomBullets", "pistol, always, 1, 4, 3"), 4, 12),
        ("eternity", EDF_WEAPON % ("CustomPlayerMelee", "6, 2, 1"), 6, 12),
        ("eternity", EDF_WEAPON % ("PlayerThunk", "PosAttack, noface, -1, aimtarget"), 3, 15),
        ("gzdoom", decorate_weapon("A_FireBullets(0, 0, 1, 4)"), 4, 12),
        ("gzdoom", decorate_weapon("A_CustomPunch(2 * random(1, 3) + 1, 1)"), 3, 7),
        ("gzdoom", decorate_weapon('A_FireProjectile("Shot")', "Damage (random(4, 6))"), 4, 6),
        ("gzdoom", decorate_weapon('A_FireProjectile("Shot")', "Damage 2 +STRIFEDAMAGE"), 2, 8),
    ],
    ids=lambda it: "" if isinstance(it, str) and len(it) > 9 else None,
)
def test_a_mods_range_is_reached_at_both_ends(load, rules, text, low, high):
    game = load(rules, text)
    (attack,) = game.show("pistol").attacks
    _, dealt = hold_fire(game, "pistol", 45, 50)
    amounts = [it for _, it in dealt]
    assert ranges(attack.hits) == [(low, high)] == [(min(amounts), max(amounts))]


def test_a_blast_reaches_the_figure_shown(load):
    """Where its damage is not its radius, the engine adds 1."""
    game = load(
        "mbf21", "Frame 811\nArgs1 = 50\nArgs2 = 90\n\n[CODEPTR]\nFRAME 811 = RadiusDamage\n"
    )
    arena = game.arena()
    dummy, barrel = arena.spawn("dummy", x=400), arena.spawn("barrel", x=410)
    arena.hurt(barrel, 100)
    arena.step(30)
    assert [it for _, it in hurts(arena, dummy)] == [game.show("barrel").attacks[0].most] == [51]
