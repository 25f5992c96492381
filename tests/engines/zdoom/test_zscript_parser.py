import random

import pytest

from painchance.diagnostics import LimitError
from painchance.engines.zdoom.syntax import declarations as d
from painchance.engines.zdoom.syntax import modifiers as m
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.log import Log
from painchance.engines.zdoom.syntax.zscript.errors import MOST_DEPTH
from painchance.engines.zdoom.syntax.zscript.parser import parse_zscript, read_version
from painchance.engines.zdoom.syntax.zscript.words import spellings

IMP = """class Imp : Actor replaces DoomImp {
    enum E { A, B = 5, C, D = A, F };
    Default { Health -5; +FLOAT -SOLID Inventory.Icon "A"; }
    int, double F(out int a, Array<class<Actor> > b, int c = 2) const {
        /* } */ for (int i = 0; i < 2; i++) Print("}\\"", '}'); // }
        return 1, 2.;
    }
    States(Actor) {
    Death.Fire:
        TROO AB 4 Bright Offset(1, 2) Light("x") A_Look;
        "####" "#" -1 { if (offset) return; }
        #### # 0 { /* none */ }
        Goto Super::See.Far + 2;
    }
}
"""


def parse(text, version=41402, is_lazy=False, **options):
    log = Log()
    return parse_zscript(text, "zscript", version, log, is_lazy, **options), log


def errors(text, version=41402, **options):
    return [it.position.line for it in parse(text, version, **options)[1].errors]


def function(body):
    return f"class A {{ void F() {{ {body}\n}} }}"


def value(text):
    found, log = parse(f"const X = {text};")
    assert not log.errors
    return found[0].value


def shape(node):
    if node.parts:
        return f"({node.key or node.form} {' '.join(map(shape, node.parts))})"
    return node.text or str(node.whole)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a - b - c * d", "(- (- a b) (* c d))"),
        ("a & b == c", "(== (& a b) c)"),
        ("-a ** b ** c", "(** (** (- a) b) c)"),
        ("a .. b | c < d", "(< (.. a (| b c)) d)"),
        ("a += b >>>= c", "(+ a (>>> b c))"),
        ("a ? b : c += d", f"(+ ({tree.CHOICE} a b c) d)"),
        ("a.b.c(d, e: 1)", "(c (b a) d (e 1))"),
        ("random[x](1, -(2))", "(random x 1 -2)"),
        ("-true", "(- 1)"),
    ],
)
def test_precedence(text, expected):
    assert shape(value(text)) == expected


def test_literals():
    wholes = {"010": 8, "019": 1, "0xFFFFFFFF": -1, "4294967298": 2, "9" * 5000: -1, "7l": 7}
    assert {text: value(text).whole for text in wholes} == wholes
    assert [value(it).real for it in ("1.", ".5f", "1e2", "-2.5E-1")] == [1, 0.5, 100, -0.25]
    assert value("1u").form == tree.UINT
    assert value(r'"\x41\101\c\q" "\"\n"').text == 'AA\x1cq"\n'
    assert value(r'"a\\" + "').text == 'a\\" + '


def test_a_member_is_blamed_on_its_name_and_an_operator_on_its_left():
    node = value("a\n.b\n+\nc")
    assert [node.line, *(it.line for it in node.parts)] == [2, 2, 4]


@pytest.mark.parametrize("is_lazy", [False, True])
def test_an_actor(is_lazy):
    [imp], log = parse(IMP, is_lazy=is_lazy)
    numbers, defaults, method, states = imp.members
    assert (imp.parent, imp.replaces) == ("Actor", "DoomImp")
    assert [shape(it.value) for it in numbers.members] == ["0", "5", "6", "A", "(+ D 1)"]
    names = [it.sign + it.name for it in defaults.settings]
    assert names == ["Health", "+FLOAT", "-SOLID", "Inventory.Icon"]
    assert (method.modifiers, method.line, method.last_line) == (m.CONST, 4, 7)
    statements = [(it.form, it.line) for it in method.body.read().parts]
    assert statements == [(tree.FOR, 5), (tree.RETURN, 6)]
    label, look, coded, empty, goto = states.lines
    assert (label.text, look.letters, look.keywords) == ("Death.Fire", "AB", ["bright"])
    assert coded.action.read().parts[0].line == 11
    assert empty.action is None
    assert (goto.form, goto.text, goto.number.whole, goto.line) == (d.GOTO, "Super::See.Far", 2, 13)
    assert not log.errors


@pytest.mark.parametrize(
    ("body", "since"),
    [
        ("foreach (k, v : m) {}", 41000),
        ("Function<play int(int)> f;", 41200),
        ("Array<class<Actor>> a;", 41501),
    ],
)
def test_syntax_by_version(body, since):
    assert errors(function(body), since) == []
    assert errors(function(body), since - 1) == [1]


@pytest.mark.parametrize(
    "body", ["int name, map, default;", "string = color;", "do x++; until (x)", "let [a, b] = F();"]
)
def test_accepted(body):
    assert errors(function(body)) == []


@pytest.mark.parametrize(
    "body",
    ["name = 1;", "int in;", "int a[2] = 1;", "F()();", "x = (1,2,3,4,5);", "x = \xe9;", "long x;"],
)
def test_refused(body):
    assert errors(function(body)) == [1]


def test_a_state_option_is_no_name_on_its_line():
    assert errors("class A { States {\nTNT1 A 0 F(offset);\nTNT1 A 0 { F(offset); } } }") == [2]


def test_a_class_may_run_to_the_end_of_the_file():
    [found], log = parse("class A;\n#region {\nint a;\n#endregion\nvoid F() {}\nvar int b;")
    assert [it.name for it in found.members] == ["a", "F"]
    assert (log.errors, [it.position.line for it in log.warnings]) == ([], [6])


def test_one_run_gives_each_error_and_no_other():
    text = """class A {
        int a = 1;
        void F() {
            for (int i = 0 0;
                i < 2;
                i++) { G(); }
            if (a a) { b; }
            else c;
            d +;
        }
        States { TNT1 A { G(); }
            TNT1 A 1 G(;
            Stop; }
    }
    class B : { }
    class C { Default { Health 1 2; } }"""
    assert errors(text) == [2, 4, 7, 9, 11, 12, 15, 16]


def test_a_missing_brace_is_one_error():
    assert errors("class A {\nvoid F() {\nvoid G() {}\nvoid H() {}\n}\nclass B { 1; }") == [3, 6]


@pytest.mark.parametrize(
    ("text", "number", "count"),
    [
        ("class A {}", 20300, 0),
        ('// a\nVersion "4.14.2"', 41402, 0),
        ("version 3.7", 30700, 0),
        ('version "4"', m.NEWEST_VERSION, 1),
        ('version "5.0"', m.NEWEST_VERSION, 1),
    ],
)
def test_version(text, number, count):
    log = Log()
    assert (read_version(text, "zscript", log), len(log.errors)) == (number, count)
    assert errors(text) == []


def test_an_included_file_declares_no_version():
    assert errors('version "4.0" class A {}', is_included=True) == [1]


@pytest.mark.parametrize(
    ("before", "after"),
    [("(", ")"), ("F(", ")"), ("!", ""), ("a + ", ""), ("", ".a"), ("if (a) b; else ", "")],
)
def test_depth_is_bounded(before, after):
    def nested(count):
        return function(f"{before * count}x{after * count};")

    assert errors(nested(MOST_DEPTH // 2 - 5)) == []
    with pytest.raises(LimitError):
        parse(nested(MOST_DEPTH + 1))


def test_damaged_text_gives_only_errors_within_the_file():
    rng = random.Random(1)
    for _ in range(400):
        at = rng.randrange(len(IMP))
        text = IMP[:at] + rng.choice("{}();:\"'/#\\\0 ") + IMP[at + rng.choice((0, 1, 9, 999)) :]
        assert all(1 <= line <= text.count("\n") + 1 for line in errors(text))


def test_spellings():
    text = "class Imp { // Not\n name n = 'Big Imp'; \"No\" 0x1F IMP /* no */ Last }"
    assert spellings(text) == ["Imp", "n", "Big Imp", "Last"]
