"""The built-in library, with no engine to compare it with."""

import pytest

from painchance.engines.zdoom.load import check_bodies
from painchance.engines.zdoom.stock.spellings import engine_spellings
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.vm.actorinfo import find_flag, has_bit
from painchance.engines.zdoom.vm.names import Names
from painchance.engines.zdoom.vm.states import BRIGHT, FAST
from tests.engines.zdoom import scripts
from tests.engines.zdoom.stock import facts


@pytest.fixture(scope="module")
def program():
    loaded = scripts.load()
    check_bodies(loaded, library_too=True)
    return loaded.program


def sequence(program, name, label, count):
    state, found = program.classes[name].info.labels[label], []
    while state is not None and len(found) < count:
        letter = chr(ord("A") + state.frame)
        action = state.action.body.read().text if state.action else ""
        found.append(f"{program.sprites.text(state.sprite)} {letter} {state.tics} {action}".strip())
        state = state.next
    return found


def test_it_compiles_with_nothing_to_report(program):
    assert scripts.describe(program.log.errors + program.log.warnings) == []
    assert program.log.unjudged == {}


def test_a_function_has_no_body_but_a_plain_return(program):
    bodies = [it.body.read() for it in program.functions if not it.is_anonymous]
    assert bodies
    for body in bodies:
        assert [it.form for it in body.parts] in ([], [tree.RETURN])
        for value in (part for it in body.parts for part in it.parts):
            assert not value.parts or value.form == tree.UNARY


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("doomimp", "health", 60),
        ("doomimp", "painchance", 200),
        ("doomimp", "seesound", "imp/sight"),
        ("hellknight", "deathsound", "knight/death"),
        ("doomimpball", "speed", [10]),
        ("doomimpball", "fastspeed", [20]),
        ("baronball", "height", [16]),  # 8 in Doom
        ("doomplayer", "reactiontime", 8),  # 0 in Doom
        ("deadzombieman", "health", 1000),
        ("revenant", "meleethreshold", [196]),
    ],
)
def test_a_default_comes_from_the_stock_data_or_the_table(program, name, field, value):
    assert facts.defaults(program, program.classes[name])["actor", field] == value


@pytest.mark.parametrize(
    ("name", "flag", "is_set"),
    [
        ("zombieman", "ismonster", True),
        ("cacodemon", "float", True),
        ("hellknight", "bossdeath", False),
        ("nonsolidmeat2", "solid", False),
        ("rocket", "randomize", True),
        ("bfg9000", "weapon.noautofire", True),
    ],
)
def test_flags(program, name, flag, is_set):
    kind = program.classes[name]
    found = find_flag(kind, flag)
    assert has_bit(kind.defaults, found.slot, found.bit) == is_set


def test_states_jump_as_in_the_stock_data(program):
    assert sequence(program, "chaingunguy", "missile", 5) == [
        *("CPOS E 10 A_FaceTarget", "CPOS F 4 A_CPosAttack", "CPOS E 4 A_CPosAttack"),
        *("CPOS F 1 A_CPosRefire", "CPOS F 4 A_CPosAttack"),
    ]
    assert sequence(program, "zombieman", "death", 9)[2:] == [
        *("POSS J 5 A_NoBlocking", "POSS K 5", "POSS L -1")
    ]
    assert sequence(program, "shotgun", "flash", 9)[-1] == "SHTG E 0 A_Light0"
    assert program.classes["demon"].info.labels["see"].flags == FAST
    assert program.classes["archvile"].info.labels["heal"].flags == BRIGHT


def test_the_table_replaces_a_sequence_where_it_stands(program):
    info = program.classes["cacodemon"].info
    assert info.labels["death"].index < info.labels["raise"].index
    assert sequence(program, "cacodemon", "death", 9)[-1] == "HEAD L -1 A_SetFloorClip"
    assert len(info.states) == 20


def test_a_class_with_its_parents_frames_inherits_them(program):
    assert program.classes["spectre"].info.states == []
    assert program.classes["spectre"].info.labels == program.classes["demon"].info.labels


def test_the_other_games_are_known_by_name(program):
    leader = program.classes["mummyleader"]
    assert (leader.is_opaque, leader.parent.name) == (True, "Mummy")
    assert leader.info is not None
    assert program.classes["optionmenu"].info is None
    assert not program.classes["doomimp"].is_opaque


def test_a_real_name_is_not_judged_and_a_misspelt_one_is_refused():
    text = """class A : Mummy { override void Tick() { A_MummySoul(); } }
        class B : Actor { void F() { GetBoneCount(); } ui void G() { Screen.GetWidth(); } }
        class C : Actor { void F() { GetBoneCuont(); } }
        class D : Actor { ui void G() { Scren.GetWidth(); } }"""
    log = scripts.log(text)
    assert sorted(it.position.line for it in log.errors) == [3, 4]
    assert {it.line for it in log.unjudged.values()} == {1, 2}
    assert scripts.errors("class A : Mumy {}") == [1]


@pytest.mark.parametrize(("word", "spelling"), [("B", "b"), ("Aim", "aim"), ("FIRE", "Fire")])
def test_a_name_has_the_engines_spelling(word, spelling):
    names = Names([])
    names.learn([*engine_spellings(False), word])
    assert names.text(names.number(word)) == spelling


def test_the_words_of_the_engines_scripts_are_left_to_them():
    assert "aim" not in engine_spellings(True)
    assert set(engine_spellings(True)) < set(engine_spellings(False))
