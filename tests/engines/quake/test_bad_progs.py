"""A progs.dat is untrusted: whatever it holds ends in an answer or in an InputError."""

import json
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import painchance
from painchance import InputError
from painchance.engines.quake.keys import map_keys
from painchance.engines.quake.sim.level import Setup
from painchance.engines.quake.sim.trials import PainTrial, Tally, Volley
from painchance.engines.quake.vm import machine
from painchance.engines.quake.vm import opcodes as op
from tests.engines.quake.mods import (
    EXAMPLE,
    ODD,
    TABLES,
    game,
    level_of,
    program_of,
    table_start,
    with_statement,
)

GOOD = EXAMPLE.read_bytes()
PROGRAM = program_of(GOOD)
MONSTERS = [name for name in PROGRAM.function_named if name.startswith("monster_")]


def seeded(examples):
    return settings(derandomize=True, deadline=None, database=None, max_examples=examples)


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("bad") / "progs.dat"

    def load(data):
        path.write_bytes(data)
        return painchance.load(path)

    return load


def slot(name):
    return PROGRAM.global_named[name].offset


@pytest.mark.parametrize(
    ("monster", "function", "cause"),
    [
        ("runaway", "spin", "runaway loop"),
        ("dawdler", "dawdle", "too long"),
        ("recursive", "dive", "too deep"),
        ("flood", "breed", "too many entities"),
        ("slow_flood", "multiply", "too many entities|too long"),
        ("snoop", "snoop", r"unknown builtin #110 \(fopen\)"),
        ("null_call", "call_nothing", "is null"),
        ("null_think", "forget", "think function that is null"),
        ("complainer", "monster_complainer", r"no \[bold\]target\[/bold\] was set"),
    ],
)
def test_hostile_code_is_stopped_and_named(monster, function, cause):
    with pytest.raises(InputError, match=rf"progs.dat: in QuakeC function {function} .*({cause})"):
        game(ODD).pain(monster, skill=1)


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ((op.ADD_F, 1, 60000, 1), "operand out of range"),
        ((op.STORE_V, 1, PROGRAM.global_count - 2, 0), "operand out of range"),
        ((op.GOTO, 30000, 0, 0), "jumps out"),
        ((op.IF, 1, 0x8000, 0), "jumps out"),
        ((66, 0, 0, 0), "opcode 66"),
        ((op.GOTO, 0, 0, 0), "runaway"),
        ((op.LOAD_F, slot("time"), slot("health"), 1), "entity that does not exist"),
        ((op.ADDRESS, slot("self"), slot("time"), 1), "field that does not exist"),
        ((op.STOREP_V, 1, slot("time"), 0), "pointer"),
        ((op.EQ_S, slot("time"), 0, 1), "string that does not exist"),
        ((op.CALL0, slot("time"), 0, 0), "function that does not exist"),
    ],
)
def test_a_bad_statement_is_named(load, statement, cause):
    with pytest.raises(InputError, match=rf"function ogre_hurt \(ogre.qc\): .*{cause}"):
        load(with_statement("ogre_hurt", *statement)).pain("ogre", skill=1)


def test_an_extended_opcode_that_is_never_run_does_no_harm(load):
    """fteqcc writes one for every array, for the engines that have it."""
    knight = load(with_statement("ogre_hurt", 80, 0xFFFF, 0xFFFF, 0xFFFF)).pain("hell-knight")
    assert knight.outcomes == game().pain("hell-knight").outcomes


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "too few"),
        (GOOD[:5000], "cut short"),
        (struct.pack("<i", 7) + GOOD[4:], "version 7"),
        (GOOD[:56] + struct.pack("<i", 2**30) + GOOD[60:], "entity of"),
        (GOOD.replace(b"T_Damage\0", b"T_Tickle\0"), "no QuakeC function named T_Damage"),
        (GOOD.replace(b"th_pain\0", b"th_gain\0"), "no field named th_pain"),
    ],
    ids=["empty", "cut", "version", "fields", "no-damage", "no-pain"],
)
def test_a_bad_file_is_refused(load, data, cause):
    with pytest.raises(InputError, match=rf"progs.dat: .*{cause}"):
        load(data).pain("ogre")


def test_a_file_that_is_cut_short_does_not_load(load):
    with pytest.raises(InputError) as caught:
        load(GOOD[:5000])
    assert caught.value.position.file.endswith("progs.dat")


def test_the_key_angle_needs_no_name_for_that_part_of_angles():
    program = program_of(GOOD.replace(b"angles_y\0", b"unnamed_\0"))
    assert map_keys(program, {"angle": 90}) == ({PROGRAM.field_named["angles_y"].offset: 90}, {})


def test_one_broken_monster_leaves_the_table_its_other_rows(load):
    broken = with_statement("ogre_hurt", op.CALL0, 0, 0, 0)
    table = load(broken).pain_table(skill=1, trials=8)
    assert table["monster_ogre"].status == "failed"
    assert "ogre_hurt" in table["monster_ogre"].because[0]
    assert table["monster_jelly"].expected == 1


def test_a_table_of_nothing_but_failures_is_an_error(load):
    with pytest.raises(InputError, match="function Arrive"):
        load(with_statement("Arrive", op.CALL0, 0, 0, 0)).pain_table()


def _table_size(name):
    count = struct.unpack_from("<i", GOOD, 12 + 8 * TABLES.index(name))[0]
    return count * dict(zip(TABLES, (8, 8, 8, 36, 1, 4), strict=True))[name]


def _edits_of(name):
    start = table_start(GOOD, name)
    places = st.integers(start, start + _table_size(name) - 4)
    return st.tuples(places, st.binary(min_size=1, max_size=4))


operands = st.integers(0, PROGRAM.global_count - 3)
# Statements that pass the loader, so that the machine meets them.
statements = st.tuples(
    st.integers(1, PROGRAM.statement_count - 1).map(
        lambda index: table_start(GOOD, "statements") + 8 * index
    ),
    st.builds(
        lambda *words: struct.pack("<4H", *words),
        st.integers(0, op.BITOR),
        *[operands | st.integers(0, 30)] * 3,
    ),
)
constants = st.tuples(
    operands.map(lambda index: table_start(GOOD, "globals") + 4 * index),
    st.floats(width=32).map(lambda value: struct.pack("<f", value)),
)
header = st.tuples(st.integers(0, 56), st.binary(min_size=1, max_size=4))


def mutated(edits):
    def apply(chosen):
        data = bytearray(GOOD)
        for place, raw in chosen:
            data[place : place + len(raw)] = raw
        return bytes(data)

    return st.lists(edits, min_size=1, max_size=8).map(apply)


@seeded(100)
@given(
    mutated(st.one_of(header, statements, constants, *map(_edits_of, TABLES))),
    st.sampled_from(MONSTERS),
)
def test_the_machine_survives_any_damage(data, monster):
    tally = Tally()
    try:
        rig = PainTrial(level_of(data), Setup(3, monster), 0)
        rig.run(rig.start(0, 2.0), Volley(40.0, 0.0, 3, 0.4), 0, 2, tally)
    except InputError as error:
        assert str(error).startswith("progs.dat: ")
        assert str(error).isprintable()
    else:
        assert tally.trials == 2


@seeded(3 if machine.__file__.endswith(".py") else 40)  # it is 50 times slower interpreted
@given(mutated(statements | constants), st.sampled_from(MONSTERS))
def test_the_whole_answer_survives_any_damage(load, data, monster):
    try:
        result = load(data).pain(monster, skill=3, hits=2, trials=4)
    except InputError as error:
        assert "progs.dat" in str(error)
    else:
        assert json.loads(json.dumps(result.as_json(), allow_nan=False))["monster"] == monster
