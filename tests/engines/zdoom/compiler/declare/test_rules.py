"""Small scripts that GZDoom loads, unless a line ends in `//!`: it refuses them there.

Where one mistake makes the engine print several errors, only the one with the cause is marked.
"""

import pytest

from painchance.engines.zdoom.compiler.declare.unit import declare_unit
from painchance.engines.zdoom.syntax import modifiers
from painchance.engines.zdoom.syntax.log import Log
from painchance.engines.zdoom.syntax.zscript.parser import parse_zscript
from painchance.engines.zdoom.vm.symbols import Namespace
from tests.engines.zdoom import scripts

CLASSES = {
    "a parent may come later": "class A : B {}\nclass B : C {}\nclass C {}",
    "an unknown parent": "class A : Missing {} //!\nclass B : A {}",
    "a parent with a dot": "class A {}\nclass B : A.A {} //!",
    "a parent that is a struct": "struct S { int x; }\nclass A : S {} //!",
    "its own parent": "class A : A {} //!",
    "a circle": "class A : B {} //!\nclass B : A {}",
    "a name used twice": "class A {}\nstruct A { int x; } //!",
    "a class of the engine's": "class DoomImp {} //!",
    "a final parent": "class A final {}\nclass B : A {} //!",
    "a sealed parent": "class A sealed(B) {}\nclass B : A {}\nclass C : A {} //!\nclass D : B {}",
    "two scopes": "class A ui play {} //!",
    "a scope said again": "class A play {}\nclass B : A play {} //!",
    "a scope first named by a child": "class A {}\nclass B : A ui {}",
    "a native class": "class A native {} //!",
    "a parent from a later version": 'class A version("9.0") {}\nclass B : A {} //!',
    "a parent deprecated in a later version": 'class A deprecated("9.0") {}\nclass B : A {} //!',
    "an extension": "class A { int x; }\nextend class A { int y; }",
    "an extension that comes first": "extend class A { int y; } //!\nclass A {}",
    "an extension of the engine's class": "extend class Actor { int y; } //!",
    "an extension of the wrong form": "class A {}\nextend struct A { int y; } //!",
    "an extension that repeats a name": "class A { int x; }\nextend class A { int x; } //!",
    "a nested struct's extension": "class A { struct S { int x; } }\nextend struct S { int y; }",
    "a mixin may come later": "class A { mixin M; }\nmixin class M { int x; }",
    "a mixin in two classes": (
        "mixin class M { struct S { int x; } S t; }\nclass A { mixin M; }\nclass B { mixin M; }"
    ),
    "an unknown mixin": "class A {\nmixin M; //!\n}",
    "a mixin that repeats a name": "mixin class M { int x; } //!\nclass A { int x; mixin M; }",
    "a mixin is no type": "mixin class M { int x; }\nclass A { M x; } //!",
    "defaults outside an actor": "class A //!\n{ Default { Health 1; } }",
    "states outside an actor": "class A //!\n{ States { Spawn: TNT1 A 1; Stop; } }",
}

STRUCTS = {
    "in any order": "struct S { T a[2]; }\nstruct T { U b; }\nstruct U { int x; }",
    "two scopes": "struct S ui play { int x; } //!",
    "an internal one": "struct S unsafe(internal) { int x; } //!",
    "a native one is a pointer": "struct S native {}\nclass A { S x; Array<S> y; }",
    "an empty one": "struct S {}",
    "an empty one as a field": "struct S {}\nclass A //!\n{ S x; }",
    "one that begins with itself": "struct S //!\n{ S x; }",
    "one that ends with itself": "struct S { int x; S y; }",
    "two in each other": "struct S { int x; T y; }\nstruct T { int x; S y; } //!",
    "a nested one from outside": "class A { struct S { int x; } }\nclass B { .A.S x;\nS y; } //!",
    "a nested one from a child": "class A { struct S { int x; } }\nclass B : A { S x; }",
    "a nested one cannot see its class": ("class A { const N = 2;\nstruct S { int x[N]; } } //!"),
    "a meta field": "struct S { int x;\nmeta int y; } //!",
    "a virtual function": "struct S { int x;\nvirtual void f(int y) {} } //!",
    "one called _": "struct _ { int x; }",
}

CONSTANTS = {
    "any order": "const A = B + 1;\nconst B = C.D;\nclass C { const D = E - 1; }\nconst E = 4;",
    "an enum that starts late": "enum E { A = N, B, C }\nconst N = 1 << 3;",
    "an unknown name": "const A = Missing; //!",
    "an unknown name on a later line": "const A = //!\n1 +\nMissing;",
    "a circle": "const A = B; //!\nconst B = A;",
    "a bool": "const A = true; //!",
    "a comparison": "const A = 1 < 2;",
    "a negation": "const A = !1; //!",
    "a name": "const A = 'x'; //!",
    "a vector": "const A = (1, 2); //!",
    "a random number": "const A = random(1, 2); //!",
    "a fraction in an enum": "enum E { A = 1,\nB = 1.5 } //!",
    "a string in an enum": 'enum E { A = "x" }',
    "a member of two enums": "enum E { A }\nenum F { A } //!",
    "one that hides its parent's": "class A { const N = 1; }\nclass B : A { const N = 2; }",
    "static arrays": (
        'class A { static const int P[] = {1, 2}; static const String[] Q = {"a"};\n'
        "static const Name R[] = {'a'}; static const class<Actor> S[] = {\"DoomImp\"}; }"
    ),
    "a static array of the wrong type": 'class A { static const int P[] = {1, "xy"}; } //!',
    "a static array that varies": "class A { static const int P[] = {random(1, 2)}; } //!",
    "a static array of vectors": "class A { static const Vector2 P[] = {(1, 2)}; } //!",
}

FIELDS = {
    "every type": (
        "class A { int8 a; uint16 b; float c; Quat d; FVector3 e; StateLabel f; voidptr g;\n"
        "State h; readonly<Actor> i; class<Actor> j; class k; TextureID l; SpriteID m; Color n; }"
    ),
    "an unknown type": "class A { Missing x; } //!",
    "let": "class A //!\n{ let x; }",
    "a type hidden by a field": "class T {}\nclass A { T T, y;\nT z; } //!",
    "static": "class A { static int x; } //!",
    "virtual": "class A { virtual int x; } //!",
    "clearscope": "class A { clearscope int x; } //!",
    "unsafe clearscope": "class A play { unsafe(clearscope) int x; }",
    "two scopes": "class A { ui play int x; } //!",
    "native": "class A { native int x; } //!",
    "an at sign": "class A { @PlayerInfo x; } //!",
    "a name from the same lump": "class A { int x; }\nclass B : A {}\nclass C : B { int x; } //!",
    "a parent's constant": "class A { const x = 1; }\nclass B : A { int x; } //!",
    "a parent's function": "class A { void x() {} }\nclass B : A { int x; }",
    "a name from the engine": "class A : Actor { int health; }",
    "no size": "class A { int x[]; } //!",
    "a size of zero": "class A { int x[0]; } //!",
    "a fraction as a size": "class A { int x[2.0]; } //!",
    "2 GB": "class A { int x[1000000000]; } //!",
    "an array of structs": "struct S { int x; }\nclass A { Array<S> x; } //!",
    "an array of vectors": "class A { Array<Vector2> x; } //!",
    "an array of arrays": "class A { Array<Array<int> > x; } //!",
    "an array of fixed arrays": "class A { Array<int[2]> x; } //!",
    "a fixed array of arrays": "class A { Array<int8> x[2]; Map<int, int> y[2]; }",
    "maps": "class A { Map<Name, String> x; Map<String, Actor> y; MapIterator<Sound, bool> z; }",
    "a map from doubles": "class A { Map<double, int> x; } //!",
    "a map from bools": "class A { Map<bool, int> x; } //!",
    "a map to vectors": "class A { Map<int, Vector2> x; } //!",
    "a map to bytes": "class A { Map<int, uint8> x; } //!",
    "a class pointer to a struct": "struct S { int x; }\nclass A { class<S> x; } //!",
    "a class pointer to nothing": "class A { class<Missing> x; } //!",
    "a type from a later version": 'class T version("9.0") {}\nclass A { T x; } //!',
    "a deprecated type": 'class T deprecated("2.0") {}\nclass A { T x; }',
    "an internal type": "class A { StringStruct x; } //!",
    "function pointers": "class A { Function<void> x; Function<ui int, bool(Actor, out int)> y; }",
}

FUNCTIONS = {
    "a name used twice": "class A { void f() {}\nvoid f(int x) {} } //!",
    "a field's name": "class A { void f() {} //!\nint f; }",
    "no body": "class A { void f(); } //!",
    "native": "class A { native void f(); } //!",
    "vararg": "class A { vararg void f() {} } //!",
    "readonly": "class A { readonly void f() {} } //!",
    "two roles": "class A { static virtual void f() {} } //!",
    "two scopes": "class A { ui clearscope void f() {} } //!",
    "static and const": "class A { static void f() const {} } //!",
    "static and virtualscope": "class A { static virtualscope void f() {} } //!",
    "returning an array": "class A { Array<int> f() {} } //!",
    "returning a map": "class A { Map<int, int> f() {} } //!",
    "returning a fixed array": "class A { int[2] f() {} } //!",
    "a narrow parameter": "class A { void f(int8 x) {} } //!",
    "a let parameter": "class A { void f(int x,\nlet y) {} } //!",
    "a float32 parameter": "class A { void f(Float32 x) {} } //!",
    "a default that varies": "class A { void f(int x = random(1, 2)) {} } //!",
    "a default of the wrong type": 'class A { void f(Actor x = "xy") {} } //!',
    "a default too early": "class A { void f(int x = 1,\nint y) {} } //!",
    "an out default": "class A { void f(out int x = 1) {} } //!",
    "a struct's default": "struct S { int x; }\nclass A { void f(out S x = null) {} }",
    "a vector's default": "class A { void f(Vector3 x = (1, 2, 3)) {} }",
    "a type hidden by a function": "class T {}\nclass A { void T() {}\nvoid f(T x) {} } //!",
    "an action outside an actor": "class A { action void f() {} } //!",
    "a const action": "class A : Actor { action void f() const {} } //!",
    "a ui action": "class A : Actor { ui action void f() {} } //!",
    "an unknown use": "class A : Actor { action(Monster) void f() {} } //!",
    "an action named as a virtual": "class A : Actor { action void Tick() {} }",
    "abstract in a concrete class": "class A { abstract void f(); } //!",
    "abstract with a body": "class A abstract { abstract void f() {} } //!",
    "abstract left open": (
        "class A abstract { abstract void f(); }\nclass B : A abstract {}\nclass C : B {} //!"
    ),
}

# A parent's function, its child's, and whether GZDoom accepts that.
OVERRIDES = [
    ("virtual void f(int x) {}", "override void f(int y) {}", True),
    ("virtual void f(int x) {}", "override void f(uint x) {}", False),
    ("virtual void f(int x) {}", "override void f(out int x) {}", False),
    ("virtual void f(int x) {}", "override void f() {}", False),
    ("virtual void f(int x = 1) {}", "override void f() {}", True),
    ("virtual void f(int x = 1) {}", "override void f(int x = 1) {}", False),
    ("virtual void f() {}", "override void f(int x) {}", False),
    ("virtual void f() {}", "override void g() {}", False),
    ("void f() {}", "override void f() {}", False),
    ("void f() {}", "virtual void f() {}", True),
    ("virtual void f() {}", "void f() {}", False),
    ("virtual void f() {}", "virtual void f() {}", False),
    ("virtual void f() {}", "virtual override void f() {}", False),
    ("virtual void f() {}", "virtual void f(int x) {}", True),
    ("virtual void f(int x) {}", "void f() {}", False),
    ("virtual void f(int x) {}", "virtual void f() {}", True),
    ("virtual void f(int x) {}", "void f(double x) {}", True),
    ("virtual void f() {}", "static void f(double x) {}", False),
    ("virtual void f() {}", "static void f(out double x) {}", True),
    ("virtual void f() {}", "ui override void f() {}", False),
    ("virtual void f() {}", "private override void f() {}", False),
    ("protected virtual void f() {}", "protected override void f() {}", False),
    ("private virtual void f() {}", "override void f() {}", True),
    ("final virtual void f() {}", "override void f() {}", True),
    ("virtual void f() {}", "override void f() const {}", False),
    ("virtual void f() const {}", "override void f() const {}", True),
    ("virtual void f() const {}", "override void f() {}", True),
    ("virtual void f() {}", 'version("2.0") override void f() {}', False),
    ('version("9.0") virtual void f() {}', "override void f() {}", False),
    ('deprecated("9.0") virtual void f() {}', "override void f() {}", False),
    ("virtual void f(Object x) {}", "override void f(Actor x) {}", False),
    ("virtual void f(Actor x) {}", "override void f(readonly<Actor> x) {}", False),
    ("virtual void f(out Array<int> x) {}", "override void f(Array<int> x) {}", True),
    (
        "virtual void f(Function<ui void(int)> x) {}",
        "override void f(Function<ui void(int)> x) {}",
        True,
    ),
    ("virtual Object f() { return null; }", "override Actor f() { return null; }", True),
    ("virtual Actor f() { return null; }", "override Object f() { return null; }", False),
    ("virtual int f() { return 0; }", "override bool f() { return 0; }", False),
    ("virtual int f() { return 0; }", "override void f() {}", False),
]

# A script, the last version that GZDoom treats in one way, and the first that it does not.
ACCEPTED_FROM = [
    ("class A { Map<int, int> x; }", (4, 9), (4, 10)),
    (
        "class A { virtual Object f() { return null; } }"
        " class B : A { override Actor f() { return null; } }",
        (4, 3),
        (4, 4),
    ),
]
REFUSED_FROM = [
    (
        "class A { virtual void f(int x = 1) {} } class B : A { override void f(int x = 2) {} }",
        (3, 2),
        (3, 3),
    ),
    (
        "class A { virtual void SpecialBounceHit(readonly<Actor> x) {} }"
        " class B : A { override void SpecialBounceHit(Actor x) {} }",
        (4, 11),
        (4, 12),
    ),
]

GROUPS = {
    "class": CLASSES,
    "struct": STRUCTS,
    "constant": CONSTANTS,
    "field": FIELDS,
    "function": FUNCTIONS,
}
CASES = {f"{group}: {name}": text for group, it in GROUPS.items() for name, text in it.items()}


@pytest.fixture(scope="module")
def error_lines():
    """Loading the library takes far longer than any case, so they share one."""
    program = scripts.program()
    classes = program.classes

    def declare(text, version=(4, 15, 1)):
        program.classes, program.log = classes.copy(), Log()
        namespace = Namespace(program.library, modifiers.version(*version))
        declarations = parse_zscript(text, "zscript", namespace.version, program.log, False)
        assert not program.log.errors
        declare_unit(program, namespace, declarations)
        assert all(it.fix.endswith((".", "?")) for it in program.log.errors)
        return sorted(it.position.line for it in program.log.errors)

    return declare


@pytest.mark.parametrize("text", CASES.values(), ids=CASES)
def test_a_declaration_is_refused_on_the_engines_line(error_lines, text):
    marked = [number for number, it in enumerate(text.split("\n"), 1) if it.endswith("//!")]
    assert error_lines(text) == marked


def test_overrides(error_lines):
    lines = [
        f"class A{n} {{ {parent} }} class B{n} : A{n} {{ {child} }}"
        for n, (parent, child, _) in enumerate(OVERRIDES)
    ]
    refused = [n for n, (_, _, is_accepted) in enumerate(OVERRIDES, 1) if not is_accepted]
    assert error_lines("\n".join(lines)) == refused


@pytest.mark.parametrize(("text", "before", "since"), ACCEPTED_FROM)
def test_accepted_from_a_version(error_lines, text, before, since):
    assert (error_lines(text, before), error_lines(text, since)) == ([1], [])


@pytest.mark.parametrize(("text", "before", "since"), REFUSED_FROM)
def test_refused_from_a_version(error_lines, text, before, since):
    assert (error_lines(text, before), error_lines(text, since)) == ([], [1])
