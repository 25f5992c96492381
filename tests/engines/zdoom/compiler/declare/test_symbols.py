"""What declarations leave in the program."""

import pytest

from painchance.diagnostics import LimitError
from painchance.engines.zdoom.compiler.declare import layout
from painchance.engines.zdoom.sim.layout import fixed_slots
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.symbols import Field
from tests.engines.zdoom import scripts
from tests.engines.zdoom.scripts import engine_library, library  # noqa: F401


def classes(text, **options):
    return scripts.program(text, **options).classes


def test_classes_come_in_the_order_of_the_engines_sweeps():
    found = classes("class A : C {} class B {} class C : D {} class D {} class E : D {}")
    assert list(found)[-5:] == ["b", "d", "e", "c", "a"]


def test_constants_take_the_nearest_name_that_has_a_value():
    kind = classes(
        "const N = 1; const M = 1;"
        "class A { const EARLY = N + M; const N = 10; const M = N * 10; const LATE = M + 0; }"
    )["a"]
    assert [kind.find(it).value.whole for it in ("early", "late")] == [11, 100]


def test_a_long_chain_of_constants_written_backward():
    chain = "".join(f"const C{n} = C{n + 1} + 1;" for n in range(2000))
    kind = classes(f"class A {{ {chain} const C2000 = 0; }}")["a"]
    assert kind.find("c0").value.whole == 2000


def test_one_bad_constant_gives_one_error():
    text = "const A = B + 1;\nconst B = Missing;\nclass C { int x[A]; void f(int y = A) {} }"
    assert scripts.errors(text) == [2]


def test_a_static_array_is_cut_to_its_type():
    kind = classes(
        "class A { static const int8 P[] = {200, -1}; static const uint8 Q[] = {-1, 256};"
        "static const float R[] = {0.1}; }"
    )["a"]
    assert list(kind.find("p").storage.ints) == [-56, -1]
    assert list(kind.find("q").storage.ints) == [255, 0]
    assert list(kind.find("r").storage.floats) == [0.10000000149011612]
    assert kind.find("p").modifiers == mod.STATIC | mod.READONLY


@pytest.mark.parametrize(("version", "counts"), [("3.7.1", (3, 2)), ("3.7.2", (2, 3))])
def test_the_order_of_an_arrays_sizes(version, counts):
    type = classes("class A { int x[2][3]; }", version=version)["a"].find("x").type
    assert (type.count, type.of.count) == counts


def test_each_instance_owns_its_structs_and_arrays():
    found = classes(
        "struct S { int x; Array<int> y; } class A { S a[2]; meta Array<int> m; }"
        "class B : A { Map<int, int> b; meta S n; }"
    )
    parent, child = found["a"], found["b"]
    instance = child.defaults.copy()
    slots = [child.slot("a"), child.slot("a") + 1]
    structs = [
        it.refs[slot] for it in (parent.defaults, child.defaults, instance) for slot in slots
    ]
    assert len({id(it) for it in structs}) == len({id(it.refs[0]) for it in structs}) == 6
    assert instance.refs[child.slot("b")] is not None
    assert (len(parent.meta.refs), len(child.meta.refs)) == (1, 2)
    assert child.meta.refs[0] is not parent.meta.refs[0]
    assert child.meta.refs[1].kind.name == "S"


def test_a_struct_has_the_engines_size():
    kind = classes("struct S { int8 a; double b; int16 c; } class A { S x; }")["a"]
    assert kind.find("x").type.size == 18


def test_a_child_takes_its_parents_finished_defaults():
    kind = classes(
        "class B : A { int own; property Own: own; Default { B.Own 3; } }"
        "class A : Actor { meta int m; property M: m; Default { Health 7; A.M 5; } }"
    )["b"]
    assert [kind.defaults.ints[kind.slot(it)] for it in ("health", "own")] == [7, 3]
    assert kind.meta.ints[kind.slot("m")] == 5


def test_no_two_of_the_librarys_fields_share_a_slot(library):  # noqa: F811
    program = scripts.program(library=library)
    known = [it.type for it in program.library.symbols.values() if hasattr(it, "type")]
    kinds = {it.kind for it in known if it.form in (types.OBJECT, types.STRUCT)}
    for kind in [it for it in kinds if it.symbols]:
        fixed, appended = set(), []
        for owner in kind.lineage:
            slots = fixed_slots(owner.key)
            for key, it in owner.symbols.items():
                if isinstance(it, Field) and it.bit < 0 and not it.getter and not it.storage:
                    bank = it.modifiers & mod.META, it.type.bank
                    places = [(bank, it.slot + n) for n in range(it.type.width)]
                    if key in slots:
                        assert it.slot == slots[key]
                        fixed.update(places)
                    else:
                        appended += places
        assert len(set(appended) - fixed) == len(appended), kind.name


def test_scopes_are_inherited():
    kind = classes(
        "class P play { virtual ui void f() const {} }"
        "class A : P { int a; ui int b; unsafe(clearscope) int c; struct S { int x; }"
        "struct T clearscope { int x; } override void f() {} clearscope void g() {} }",
        version="4.15.1",
    )["a"]
    scopes = [kind.find(it).modifiers & mod.SCOPES for it in "abcstfg"]
    assert scopes == [mod.PLAY, mod.UI, 0, mod.PLAY, 0, mod.UI, mod.CLEARSCOPE]
    assert kind.find("f").modifiers & mod.READONLY


def test_everything_is_play_in_the_first_version():
    kind = classes("class A { int x; void f() {} }", version="2.3")["a"]
    assert {it.modifiers & mod.SCOPES for it in (kind, *kind.symbols.values())} == {mod.PLAY}


def test_an_override_takes_the_place_the_parameters_and_the_defaults():
    found = classes(
        "class A { protected virtual void f(int x = 1, double y = 2) {} }"
        "class B : A { override void f(int z) {} } class C : B {}"
    )
    old, new = found["a"].find("f"), found["b"].find("f")
    assert [found[it].virtuals[old.index] for it in "abc"] == [old, new, new]
    assert [it.type for it in new.parameters] == [types.INT, types.DOUBLE]
    assert (new.parameters[0].default.whole, new.parameters[1].default.reals) == (1, [2.0])
    assert new.modifiers & mod.PROTECTED


def test_whose_self_an_action_function_takes():
    kind = classes(
        "class A : Actor { action void a() {} action(Overlay) void b() {}"
        "action(Actor) void c() {} }"
    )["a"]
    found = [(it.self_class.name, it.implicit, it.uses) for it in map(kind.find, "abc")]
    assert found == [("Actor", 3, mod.FOR_ALL), ("A", 3, mod.FOR_OVERLAY), ("A", 1, mod.FOR_ACTOR)]


def test_a_member_keeps_the_file_that_declares_it():
    files = {"more.zs": "\nextend class A { void f() {\n} }"}
    function = classes('class A {}\n#include "more.zs"', files=files)["a"].find("f")
    assert (function.file.endswith("more.zs"), function.line, function.last_line) == (True, 2, 3)


def test_what_the_built_in_library_lacks_is_not_judged():
    log = scripts.log(
        "class A : OptionMenu { override void Drawer() {} }\n"
        "class B { SavegameManager x; Array<SavegameManager> y; }"
    )
    assert not log.errors
    assert {name: it.line for name, it in log.unjudged.items()} == {
        "Drawer": 1,
        "SavegameManager": 2,
    }


def _chain(template, count):
    return "".join(template.format(n, n + 1) for n in range(count))


@pytest.mark.parametrize(
    "text",
    [
        "class A { int x[100000000]; }",
        "class A { Array<int> x[1000000]; }",
        "struct S { int x[100000]; } class A { S y[1000]; }",
        "class A { int x" + "[1]" * 40 + "; }",
        _chain("struct S{} {{ S{} x; }}", 40) + "struct S40 { int x; }",
        _chain("class C{} : C{} {{}}", 600) + "class C600 {}",
    ],
    ids=["ints", "arrays", "structs", "dimensions", "nesting", "ancestors"],
)
def test_past_a_limit(text):
    with pytest.raises(LimitError):
        scripts.load(text)


def test_children_count_toward_the_limit_of_all_classes():
    parent = classes("class A { int x[10000]; }")["a"]
    parent.namespace.root.weight = layout.MOST_SLOTS_IN_ALL - 15000
    layout.inherit(Class("B", parent, parent.namespace))
    with pytest.raises(LimitError):
        layout.inherit(Class("C", parent, parent.namespace))
