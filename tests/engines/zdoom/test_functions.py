"""The table of natives: each is declared once, as simulated, cosmetic or missing."""

import ast
from collections import Counter
from pathlib import Path

from painchance.engines import zdoom
from painchance.engines.zdoom.sim.natives.table import COSMETIC, NATIVES
from tests.engines.zdoom import scripts
from tests.engines.zdoom.scripts import engine_library  # noqa: F401
from tests.engines.zdoom.sim.worlds import actor, lines, play, spawn, world_of
from tests.support import need_corpus
from tools.docs.zdoom_functions import natives_of, status_of


def declared(program):
    found = natives_of(program)
    return {f"{kind.key}.{it.name.lower()}": it for kind in found for it in found[kind]}


def test_no_native_is_both_simulated_and_cosmetic():
    assert not COSMETIC & set(NATIVES)


def test_no_two_tables_have_the_same_native():
    counts = Counter(
        key.value
        for path in (Path(zdoom.__file__).parent / "sim").rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.AnnAssign) and isinstance(node.value, ast.Dict)
        for key in node.value.keys
        if isinstance(key, ast.Constant) and key.value in NATIVES
    )
    assert len(counts) > 800
    assert [key for key, count in counts.items() if count > 1] == []


def test_every_native_in_the_tables_is_one_that_a_library_declares(engine_library):  # noqa: F811
    known = declared(scripts.program()) | declared(scripts.program(library=engine_library))
    functions = [it for it in (*NATIVES, *COSMETIC) if it[0] != "@" and ":" not in it]
    assert [it for it in functions if it not in known] == []


def test_the_actions_that_real_mods_use_most_are_there():
    rows = need_corpus("frequencies.tsv").read_text(encoding="utf-8").splitlines()
    names = [it.split("\t")[2].lower() for it in rows if it.startswith("decorate\taction\tA_")]
    known = {key.partition(".")[2]: it for key, it in declared(scripts.program()).items()}
    found = {it: status_of(known[it]) for it in names[:60] if it in known}
    assert len(found) > 55
    assert [name for name, status in found.items() if status == "Missing"] == []


def test_a_missing_native_gives_zero_and_is_reported_with_its_line():
    body = 'override void PostBeginPlay() {\nConsole.Printf("%d", UsePuzzleItem(1)); }'
    world = world_of(actor("Asker", members=body))
    spawn(world, "Asker")
    play(world, 1)
    assert lines(world) == ["0"]
    assert {key: it.line for key, it in world.unsupported.items()} == {"Actor.UsePuzzleItem": 2}


def test_a_cosmetic_native_is_not_reported():
    body = (
        'override void PostBeginPlay() { A_StartSound("a"); A_SetBlend("red", 1, 1); health = 7; }'
    )
    world = world_of(actor("Noisy", members=body))
    made = spawn(world, "Noisy")
    play(world, 1)
    assert made.health == 7
    assert not world.unsupported
