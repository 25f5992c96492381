"""Each function that declares its damage deals that, when it is run."""

import pytest

from painchance.engines.zdoom.fixed.actions import registry
from painchance.engines.zdoom.fixed.compiler.code import parameters
from tests.engines.zdoom.mods import load, missile, victim

SPECS = {
    name: it.spec.called(name.lower())
    for it in registry.functions()
    for name in it.spec.names.split()
    if it.spec.called(name.lower()).damage or it.spec.role in ("look", "chase", "die")
}
WEAPONS = {
    n for it in registry.functions() if "weapons" in it.__module__ for n in it.spec.names.split()
}
SAMPLES = {"class": '"Shot"', "name": '"Fire"', "state": '"See"'}
LABELS = ("Spawn", "See", "Melee", "Missile", "Death", "Heal")


def call(name):
    needed = [it for it in parameters(registry.find(name).spec.signature) if it.default is None]
    given = ("0" if "spread" in it.name else SAMPLES.get(it.meaning, "3") for it in needed)
    return f"{name}({', '.join(given)})"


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
    text = missile(damage=0) + victim(properties="Health 99999") + "".join(map(host, SPECS))
    return load(tmp_path_factory.mktemp("effects"), text)


@pytest.mark.parametrize("name", SPECS)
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
        assert monster.state.lower() in ("pain", *SPECS[name].enters)
    attacks = game.show(f"T{name}").attacks
    if all(it.most is not None for it in attacks):
        lost = 99999 - target.health
        assert lost <= max((it.most for it in attacks), default=0)
        is_sure = any(hit.kind in ("melee", "direct") for it in attacks for hit in it.hits)
        assert not is_sure or lost >= attacks[0].min
