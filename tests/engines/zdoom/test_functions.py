"""The declared functions."""

import pytest

from painchance import InputError
from painchance.engines.zdoom.fixed.actions import registry
from painchance.engines.zdoom.fixed.compiler.code import parameters
from tests.engines.zdoom.mods import load
from tests.support import need_corpus

HOSTS = [("M", "DoomImp", "Pain", "See"), ("W", "Pistol", "Fire", "Ready")]
SAMPLES = {"class": '"Rocket"', "state": '"See"', "name": '"Fire"', "flag": '"NOPAIN"'}
SAMPLES |= {"variable": '"user_n"'}


def test_the_functions_that_real_mods_use_most_are_there():
    lines = need_corpus("frequencies.tsv").read_text(encoding="utf-8").splitlines()
    rows = [it.split("\t") for it in lines if it.startswith("decorate\taction\tA_")]
    absent = [
        it[2] for it in rows[:60] if not (registry.find(it[2]) or registry.is_cosmetic(it[2]))
    ]
    assert absent == []


@pytest.mark.parametrize("value", ["0", "1", "-3", "2147483647", "1e30"])
def test_every_function_takes_any_number_on_a_monster_and_a_weapon(tmp_path, value):
    calls = {}
    for function in registry.functions():
        wanted = parameters(function.spec.signature)
        usable = [it.manner != "!" and it.name not in ("ptr", "flags") for it in wanted]
        given = [
            SAMPLES.get(it.meaning, value) if use else "0"
            for it, use in zip(wanted, usable, strict=True)
        ]
        calls |= {name: f"{name}({', '.join(given)})" for name in function.spec.names.split()}
    text = "".join(
        f"actor {prefix}{name} : {parent} {{ var int user_n; States {{\n"
        f"{label}: TNT1 A 2 {call}\nGoto {after} }} }}\n"
        for name, call in calls.items()
        for prefix, parent, label, after in HOSTS
    )
    game = load(tmp_path, text)
    for name in calls:
        arena = game.arena()
        try:
            arena.wield(f"W{name}")
            monster = arena.spawn(f"M{name}", x=100)
            for _ in range(3):
                arena.hurt(monster, 1, source=arena.player)
            arena.step(20, fire=True)
        except InputError as error:
            assert "would hang" in error.cause or "multiply" in error.cause, name
        assert not [it for it in arena.unsupported if name in it and "flag value" not in it]
