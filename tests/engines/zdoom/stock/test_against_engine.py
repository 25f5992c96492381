"""The built-in library says what the engine's own does."""

import pytest

from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.symbols import TypeSymbol
from tests.engines.zdoom import scripts
from tests.engines.zdoom.scripts import engine_library  # noqa: F401
from tests.engines.zdoom.stock import facts

MARKS = mod.SCOPES | mod.ABSTRACT
_programs = {}


@pytest.fixture
def both(engine_library):  # noqa: F811
    if not _programs:
        _programs.update(ours=scripts.program(), theirs=scripts.program(library=engine_library))
    return _programs["ours"], _programs["theirs"]


def kinds(symbols, prefix=""):
    """The classes and structs, with those nested in them."""
    found = {}
    for key, it in symbols.items():
        if isinstance(it, TypeSymbol) and it.type.form in (types.OBJECT, types.STRUCT):
            found[prefix + key] = it.type.kind
            found |= kinds(it.type.kind.symbols, f"{prefix}{key}.")
    return found


def tables(program):
    """Each table of symbols, by the prefix that its keys have in `undeclared`."""
    found = {f"{key}.": it.symbols for key, it in kinds(program.library.symbols).items()}
    opaque = {f"{key}." for key, it in program.classes.items() if it.is_opaque} | {"_."}
    found = {key: it for key, it in found.items() if key not in opaque}
    return found | {"": program.library.symbols | program.globals.symbols}


def differences(ours, theirs, prefix):
    return [
        (prefix, key, ours.get(key), theirs.get(key))
        for key in ours | theirs
        if ours.get(key) != theirs.get(key)
    ]


def test_every_class_is_there_with_its_parent_and_scope(both):
    ours, theirs = (
        {
            key: (it.name, it.parent and it.parent.key, it.modifiers & MARKS, it.info is None)
            for key, it in program.classes.items()
        }
        for program in both
    )
    assert len(ours) > 1500
    assert not differences(ours, theirs, "")


def test_every_declaration_is_the_engines(both):
    ours, theirs = both
    wrong, real = [], tables(theirs)
    opaque = {key for key, it in ours.classes.items() if it.is_opaque}
    for prefix, symbols in tables(ours).items():
        keys = [key for key in symbols if prefix + key not in opaque]
        mine = {key: facts.symbol(ours, symbols[key]) for key in keys}
        other = {key: facts.symbol(theirs, real[prefix][key]) for key in keys}
        wrong += differences(mine, other, prefix)
    assert not wrong


def test_all_that_is_left_out_is_listed_and_nothing_else(both):
    ours, theirs = both
    real = tables(theirs)
    missing = {
        prefix + key
        for prefix, symbols in tables(ours).items()
        for key in real[prefix].keys() - symbols.keys()
    }
    assert missing == ours.undeclared


@pytest.mark.parametrize("part", [facts.defaults, facts.info, facts.states])
def test_every_actor_is_the_engines(both, part):
    ours, theirs = both
    actors = [it for it in ours.classes.values() if it.info is not None and not it.is_opaque]
    wrong = []
    for it in actors:
        wrong += differences(part(ours, it), part(theirs, theirs.classes[it.key]), it.name)
    assert len(actors) > 250
    assert not wrong


def test_a_plain_word_is_spelt_as_the_engines_scripts_spell_it(both):
    words = ("B", "aim", "BRAINEXPLODE", "doomimpball", "chex", "owner", "cfLamemissile")
    ours, theirs = ([it.names.text(it.names.number(word)) for word in words] for it in both)
    assert ours == theirs
