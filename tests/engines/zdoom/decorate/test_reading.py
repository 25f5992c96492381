"""What DECORATE's reader makes of a script, how it recovers, and its limits."""

import random
import re

import pytest

from painchance.diagnostics import LimitError
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.decorate.literals import (
    NOT_A_NUMBER,
    real_of,
    unescape,
    whole_of,
)
from painchance.engines.zdoom.syntax.decorate.scanner import Scanner
from painchance.engines.zdoom.vm.states import BRIGHT
from tests.engines.zdoom import scripts
from tests.engines.zdoom.decorate import forms


def cut(text, read, is_c_mode=False):
    scanner = Scanner(text)
    scanner.is_c_mode = is_c_mode
    found = []
    while read(scanner):
        found.append(scanner.text)
    return found


def test_the_three_ways_to_cut_a_text():
    text = 'a.b/c -1.5e3x>>=1 "q\\t" ;z'
    assert cut(text, Scanner.word) == ["a.b/c", "-1.5e3x>>", "=", "1", "q\\t"]
    assert cut(text, Scanner.word, True) == [*"a.b/c", "-1.5e3", "x", ">>", *"=1", "q\\t", *";z"]
    assert cut(text, Scanner.token) == [*"a.b/c-", "1.5e3", "x", ">>=", "1", "q\t", *";z"]


def test_numbers_and_escapes_are_read_as_in_c():
    texts = ["-12", "010", "0xFFFFFFFF", "4294967297", "9" * 5000, " +7"]
    assert [whole_of(it) for it in texts] == [-12, 8, -1, 1, -1, 7]
    assert {whole_of(it) for it in ["", "-", "08", "1_0", "1.0", "0x"]} == {NOT_A_NUMBER}
    assert [real_of(it) for it in ["0x10", "1.", "1f", "1_0"]] == [16, 1, None, None]
    assert unescape(r"\x41\101\cA\q\0gone") == "AA\x1cAq"


def shape(node):
    if node.form in (tree.INT, tree.STRING, tree.NULL):
        return {tree.INT: node.whole, tree.STRING: node.text, tree.NULL: None}[node.form]
    return (node.key, *map(shape, node.parts)) if node.parts else node.key


def test_arguments_are_read_by_the_types_of_the_mods_own_function():
    zscript = """class Base : Actor {
        void F(class<Actor> a, Sound b, String c, Color d, StateLabel e, StateLabel f, int g) {}
    }"""
    call = 'F(Clip, "a/b", "x\\ty", "00 00 ff", "None", 1, 1 + 2 * -mass << 1 | 4)'
    decorate = f"actor Foo : Base {{ States {{ Spawn: TNT1 A 1 {call}\nTNT1 A 1\nStop }} }}"
    action = scripts.program(zscript, decorate).classes["foo"].info.states[0].action
    total = ("|", ("<<", ("+", 1, ("*", 2, ("-", "mass"))), 1), 4)
    assert shape(action.body.read()) == ("f", "Clip", "a/b", "x\ty", 0x10000FF, None, 1, total)


def test_an_actor_gets_its_values_states_and_place():
    program = scripts.program(
        decorate="""enum { A, B = 5, C }; const float D = C / 4.0;
        damagetype Acid { Factor 0 NoArmor }
        actor Foo : DoomImp replaces Demon 1234 {
            Health 0x10 PainChance Acid, 7 DropItem Clip 9 2 Death Parent Pain + 1
            var int user_a[C];
            States { Spawn: TROO AB random(5, 2) Bright Offset(1, -2)
                Goto Spawn + 1 } }"""
    )
    kind, acid = program.classes["foo"], program.names.number("acid")
    info = kind.info
    assert kind.namespace.find("d").value.reals == [1.5]
    assert kind.find("user_a").type.count == 6
    assert kind.defaults.ints[kind.slot("health")] == 16
    assert (info.editor_number, info.replacee.name, info.pain_chances[acid]) == (1234, "Demon", 7)
    assert [(it.probability, it.amount) for it in info.drop_items] == [(9, 2)]
    assert info.labels["death"] is kind.parent.info.labels["pain"].next
    last = info.states[1]
    assert (last.tics, last.tic_range, last.flags, last.offset_y) == (2, 3, BRIGHT, -2)
    assert last.next is last
    assert program.damage_types[acid].replaces_factor and program.damage_types[acid].ignores_armor


def test_an_old_breakable_gets_its_states():
    text = 'breakable Foo { Height 9 Frames "6:AB*" DeathFrames "C, 2:DE" }'
    kind = scripts.program(decorate=text).classes["foo"]
    states = kind.info.states
    assert [it.tics for it in states] == [6, 6, 4, 2, -1]
    assert [it.flags for it in states[:2]] == [0, BRIGHT]
    assert states[1].next is states[0] and kind.info.labels["death"] is states[2]
    assert [it.action.body.read().text for it in states[2:4]] == ["A_Scream", "A_NoBlocking"]


def test_a_second_class_of_one_name_is_only_a_warning():
    program = scripts.program(decorate="actor Foo { Health 1 }\nactor Foo { Health 2 }")
    kind = program.classes["foo"]
    assert kind.defaults.ints[kind.slot("health")] == 1
    assert [it.position.line for it in program.log.warnings] == [2]


def test_one_run_finds_each_error_and_no_others():
    text = """const int N = 1 +;
actor Foo : Weapon {
    Helth 5, 6
    Radius x
    +SOLLID +FLOTE
    var int user_a[N]
    Mass 5
    States {
    Ready: Select: Deselect:
        TNT1 A 1 A_Jump(256,
            "Ready",,
            "Fire")
        TNT1 A 1 { if (1) A_Look;
            A_Look; }
        Loop
    Fire
        TNT1 A 1
        Stop
    }
}
actor Open {
    Health 1
actor Heir : Open { States { Spawn: Goto Super::Lost + 1 } }
actor Last { Speed fast }"""
    assert scripts.errors(decorate=text) == [1, 3, 4, 5, 5, 7, 11, 13, 17, 23, 24]


def test_what_an_unknown_parent_may_have_is_not_judged():
    text = """actor Foo : Sorcerer1 { States { Spawn:
        TNT1 A 1 A_Sor1Chase
        TNT1 A 1 A_Srcr1Attack(a/b, "c" 1)
        Goto Missile2 + 1 } }"""
    log = scripts.log(decorate=text)
    assert not log.errors and "A_Sor1Chase" in log.unjudged


def test_includes_are_read_in_place():
    files = {"a.dec": "actor A {}", "b.dec": '\n#include "c.dec"', "c.dec": '\n\n#include "b.dec"'}
    assert scripts.errors(decorate='#include "a.dec"\nactor B : A {}', files=files) == []
    assert scripts.errors(decorate='#include "b.dec"', files=files) == [3]
    assert scripts.errors(decorate='#include "lost.dec"\nactor B : A {}') == [1]


@pytest.mark.parametrize(
    "text",
    [
        forms.block("(" * 5000),
        forms.block("if (1) {" * 5000),
        forms.block("1" + "+1" * 5000 + ";"),
        forms.block("if (1) {} else " * 5000),
    ],
    ids=["brackets", "blocks", "sum", "else"],
)
def test_nesting_is_bounded(text):
    with pytest.raises(LimitError):
        scripts.load(decorate=text)


def test_includes_are_bounded():
    files = {f"{it}.dec": f'#include "{it + 1}.dec"\n' * 2 + "//" + " " * 99999 for it in range(40)}
    files["40.dec"] = " "
    with pytest.raises(LimitError):
        scripts.load(decorate='#include "0.dec"', files=files)


def test_shuffled_scripts_give_only_errors():
    words = re.findall(r'"[^"]*"|\w+|\s|.', "\n".join(forms.ACCEPTED))
    draws = random.Random(1)
    for _ in range(3):
        changed = [draws.choice(words) if draws.random() < 0.03 else it for it in words]
        errors = scripts.log(decorate="".join(changed)).errors
        assert errors and all(it.fix and it.position.line for it in errors)
