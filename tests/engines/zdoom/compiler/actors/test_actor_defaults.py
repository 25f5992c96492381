"""What properties and flags leave in an actor's defaults."""

import pytest

from painchance.engines.zdoom.compiler.actors.flags import ENGINE_FLAGS
from painchance.engines.zdoom.compiler.actors.properties import letter_of
from painchance.engines.zdoom.sim.natives import deprecated_flags as old
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.actorinfo import find_flag, has_bit
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, TEXTS
from tests.engines.zdoom import scripts
from tests.engines.zdoom.scripts import engine_library  # noqa: F401


def read(program, kind, name, index=0):
    """A default, with a name or a class as its text."""
    kind = program.classes[kind.lower()]
    field = kind.find(name.lower())
    home = kind.meta if field.modifiers & mod.META else kind.defaults
    type = field.type.of if field.type.form == types.ARRAY else field.type
    slot = field.slot + index
    if field.bit >= 0:
        return has_bit(home, slot, field.bit)
    if type is types.NAME:
        return program.names.text(home.ints[slot]).lower()
    if type.form == types.CLASS:
        return home.refs[slot] and home.refs[slot].kind.name
    return {INTS: home.ints, FLOATS: home.floats, TEXTS: home.texts}.get(type.bank, home.refs)[slot]


CASES = [
    ("Actor", "Health 3; Speed 2.5;", {"Health": 3, "Speed": 2.5, "Mass": 100}),
    ("Actor", "PainChance 65537; MinMissileChance 300;", {"PainChance": 1, "MinMissileChance": 44}),
    ("Actor", "Scale 0.1;", {"Scale": 0.10000000149011612}),
    ("Actor", "XScale 0.1;", {"Scale": 0.1}),
    ("Actor", "BounceFactor 2; WallBounceFactor -1;", {"BounceFactor": 1, "WallBounceFactor": 0}),
    ("Actor", "Args 4, 5; Monster; ClearFlags;", {"Args": 4, "bArgsDefined": 1, "bSolid": 0}),
    ("Actor", "+INVISIBLE; +ICECORPSE; ClearFlags;", {"bInvisible": 1, "bIceCorpse": 0}),
    ("Actor", "Monster; -SOLID; +ICECORPSE;", {"bSolid": 0, "bIsMonster": 1, "bIceCorpse": 1}),
    ("Actor", "Projectile;", {"bMissile": 1, "bNoBlockmap": 1, "bCanPass": 0}),
    ("Actor", 'BounceType "Doom";', {"bBounceAutoOff": 1, "bCanPass": 1}),
    ("Actor", '+DOOMBOUNCE; BounceType "Classic";', {"bBounceOnWalls": 0, "bMBFBouncer": 1}),
    ("Actor", "+MISSILEMORE; +MISSILEEVENMORE;", {"MissileChanceMult": 0.0625}),
    ("Actor", "+MISSILEMORE; +MISSILEEVENMORE; -MISSILEMORE;", {"MissileChanceMult": 0.125}),
    ("Actor", "+FIREDAMAGE; +LOWGRAVITY;", {"DamageType": "fire", "Gravity": 0.125}),
    ("Actor", "+DONTHURTSPECIES;", {"bDontHarmClass": 1}),
    ("Actor", 'DamageType "Normal"; Species "";', {"DamageType": "none", "Species": "none"}),
    ("Actor", 'BloodType "X", "Y";', {"BloodType": "x", "BloodType2": "y", "BloodType3": "y"}),
    ("Actor", "PoisonDamage 5;", {"PoisonDamage": 5, "PoisonDuration": -(2**31)}),
    ("Actor", "DamageFunction 3;", {"Damage": -1}),
    ("ZombieMan", "Skip_Super; Mass 1;", {"Health": 1000, "Mass": 1, "SeeState": None}),
    ("Inventory", "-SPECIAL; Inventory.DefMaxAmount;", {"bSpecial": 1, "MaxAmount": 25}),
    ("Inventory", "+Inventory.INTERHUBSTRIP;", {"InterHubAmount": 0}),
    ("Powerup", "Powerup.Duration -2;", {"EffectTics": 70}),
    ("PowerupGiver", 'Powerup.Type "PowerSpeed";', {"PowerupType": "PowerSpeed"}),
    ("Pistol", 'Weapon.AmmoType "None";', {"AmmoType1": None}),
    ("PlayerPawn", "Player.SideMove 2;", {"SideMove1": 2, "SideMove2": 2}),
    ("PlayerPawn", 'Player.WeaponSlot 0, "Fist", "Pistol";', {"Slot": " fist pistol"}),
]


@pytest.fixture(scope="module")
def cases():
    classes = [f"class C{n} : {it[0]} {{ Default {{ {it[1]} }} }}" for n, it in enumerate(CASES)]
    heirs = [f"class Heir{n} : C{n} {{}}" for n in range(len(CASES))]
    return scripts.program("\n".join(heirs + classes))


@pytest.mark.parametrize("n", range(len(CASES)), ids=[it[1] for it in CASES])
def test_a_property_sets_its_fields_and_is_inherited(cases, n):
    for kind in (f"C{n}", f"Heir{n}"):
        assert {it: read(cases, kind, it) for it in CASES[n][2]} == CASES[n][2]


def test_each_flag_has_a_bit_of_its_own():
    assert len(set(ENGINE_FLAGS.values())) == len(ENGINE_FLAGS) > 300
    assert all(8 <= it // 32 <= 27 for it in ENGINE_FLAGS.values())


def test_declared_properties_and_flags():
    program = scripts.program("""
        class A : Actor {
            int word; meta String title; float small; int8 tiny; Vector2 v; bool b;
            property All: title, small, tiny, v; property B: b;
            flagdef Low: word, 0; flagdef Top: word, 31;
            Default { A.All "one", 0.1, 200, (1, 2); A.B; +A.Top; }
        }
        class B : A { Default { A.All "two", 1, 1, (3, 4); +A.Low; -A.Top; } }
    """)
    names = ["word", "title", "small", "tiny", "b", "bLow", "bTop"]
    first = [-(2**31), "one", 0.10000000149011612, -56, 1, False, True]
    assert [read(program, "A", it) for it in names] == first
    assert [read(program, "B", it) for it in names] == [1, "two", 1, 1, 1, True, False]
    assert read(program, "B", "v", 1) == 4
    assert find_flag(program.classes["b"], "top").bit == 31
    assert find_flag(program.classes["b"], "top", True) is None


def test_tables_by_damage_type():
    program = scripts.program("""
        class A : Actor { Default {
            PainChance "Fire", 300; PainChance "Ice", -1; PainChance "Normal", 7;
            DamageFactor "Ice", 2; +FIRERESIST;
        } }
        class B : A { Default { PainChance "Fire", 300; DamageFactor "Ice", 3; } }
    """)
    a, b = program.classes["a"], program.classes["b"]
    fire, ice = program.names.number("fire"), program.names.number("ice")
    assert (a.info.pain_chances, b.info.pain_chances) == ({fire: 256, 0: 7}, {fire: 300, 0: 7})
    assert (a.info.damage_factors[ice], b.info.damage_factors) == (2, {ice: 3, fire: 0.5})
    assert old.has_deprecated_flag(program, b.defaults, old.FIRERESIST)


def test_drop_items_take_the_place_of_the_inherited_ones():
    program = scripts.program("""
        class A : ZombieMan replaces ZombieMan {
            Default { DropItem "Shell"; DropItem "Cell", 9, 2; }
        }
        class B : A {}
    """)
    a, b = program.classes["a"], program.classes["b"]
    items = [(program.names.text(it.name), it.probability, it.amount) for it in b.info.drop_items]
    assert items == [("Cell", 9, 2), ("Shell", 255, -1)]
    assert (a.parent.info.replacement, a.info.replacee, b.info.replacee) == (a, a.parent, None)


def test_a_class_may_be_named_before_it_is_defined():
    program = scripts.program(
        'class A : Weapon { Default { Weapon.AmmoType "Later"; } } class B : A {}',
        """
        actor C : PowerupGiver { Powerup.Type Late }
        actor Later : Ammo {}
        actor PowerLate : Powerup {}
        """,
    )
    assert read(program, "B", "AmmoType1") == "Later"
    assert read(program, "C", "PowerupType") == "PowerLate"


def test_a_damage_function_is_inherited_until_a_number_is_given():
    program = scripts.program("""
        class A : Actor { Default { DamageFunction random(1, 8); } }
        class B : A {}
        class C : A { Default { Damage 4; } }
    """)
    a, b, c = (program.classes[it].info.damage_function for it in "abc")
    assert a is b and a in program.functions and a.returns == [types.INT] and c is None


def shapes(kind):
    return {
        key: [letter_of(it.type) for it in fields] for key, fields in kind.info.properties.items()
    }


def test_the_built_in_library_has_every_property_and_flag(engine_library):  # noqa: F811
    ours = scripts.program().classes
    for kind in scripts.program(library=engine_library).classes.values():
        own = ours[kind.key]
        if kind.info is not None and own.is_opaque:
            assert all(it.startswith(f"{kind.key}.") for it in kind.info.properties)
            assert not kind.info.flags
        elif kind.info is not None:
            assert shapes(own) == shapes(kind)
            assert own.info.flags.keys() == kind.info.flags.keys()
