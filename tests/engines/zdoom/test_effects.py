"""Each function that declares its damage deals that, when it is run."""

import pytest

from painchance.engines.zdoom.graph import effects, functions
from painchance.engines.zdoom.vm.functions import Function
from tests.engines.zdoom.mods import load, missile, victim
from tests.engines.zdoom.scripts import program

_WEAPON = program().classes["weapon"]
FUNCTIONS = {
    it.name: it
    for kind in _WEAPON.lineage
    for key, it in kind.symbols.items()
    if isinstance(it, Function) and key.startswith("a_") and effects.is_known(key)
    if "give" not in key
}
WEAPONS = {name for name, it in FUNCTIONS.items() if it.owner.key != "actor"}
SAMPLES = {"class<Actor>": '"Shot"', "Name": '"Fire"', "Sound": '"none"'}
LABELS = ("Spawn", "See", "Melee", "Missile", "Death", "Heal")


def call(name):
    needed = [it for it in FUNCTIONS[name].parameters if it.default is None]
    given = ("0" if "spread" in it.name else SAMPLES.get(it.type.name, "3") for it in needed)
    return f"{name}({', '.join(given)})" if needed else name


def host(name):
    if name in WEAPONS:
        return (
            f"actor T{name} : Fist {{ States {{\nFire: TNT1 A 99 {call(name)}\nGoto Ready }} }}\n"
        )
    others = "".join(f"{it}: TNT1 A -1\nStop\n" for it in LABELS)
    return (
        f"actor T{name} {{ Monster +NORADIUSDMG Health 999 PainChance 256 "
        'Damage 2 MeleeDamage 3 MissileType "Shot"\n'
        f"States {{\n{others}Pain: TNT1 A 1\nTNT1 A 99 {call(name)}\nStop }} }}\n"
    )


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    text = missile(damage=0) + victim(properties="Health 99999") + "".join(map(host, FUNCTIONS))
    return load(tmp_path_factory.mktemp("effects"), text)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_does_what_it_declares(game, name):
    arena = game.arena()
    target = arena.spawn("Victim", x=50)
    if name in WEAPONS:
        arena.wield(f"T{name}")
        arena.step(25, fire=True)
    else:
        monster = arena.spawn(f"T{name}", x=100)
        arena.hurt(monster, 1, source=target)
        arena.step(1)
    attacks = game.show(f"T{name}").attacks
    if all(it.most is not None for it in attacks):
        lost = 99999 - target.health
        assert lost <= max((it.most for it in attacks), default=0)
        is_sure = any(hit.kind in ("melee", "direct") for it in attacks for hit in it.hits)
        assert not is_sure or lost >= attacks[0].min


def test_the_tables_name_only_real_functions():
    made = program()
    known = {key for it in made.classes.values() for key in it.symbols} | made.specials.keys()
    known |= made.library_class("playerinfo").symbols.keys()
    tables = [it for it in vars(functions).values() if isinstance(it, frozenset)]
    named = set(functions.ROLES).union(*tables, effects._READERS)
    assert named - known - made.classes.keys() == {"new"}
