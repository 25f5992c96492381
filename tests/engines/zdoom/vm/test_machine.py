"""Whatever a script does, it ends in an `Abort` with its stack, or is refused at a limit."""

import gc
import weakref

import pytest

from painchance.diagnostics import LimitError
from tests.engines.zdoom import scripts
from tests.engines.zdoom.scripts import aborted


def own(functions):
    return f"extend class Program {{ {functions} }}"


def test_an_abort_in_a_cycle_is_collected():
    abort = aborted("int zero; int a = 1 / zero;")
    abort.stack.append(abort)
    seen = weakref.ref(abort)
    del abort
    gc.collect()
    assert seen() is None


@pytest.mark.parametrize(
    ("body", "rest"),
    [
        ("while (true) {}", ""),
        ("F();", own("static void F() { F(); }")),
        ("F(60);", own("static void F(int n) { if (n) { F(n - 1); F(n - 1); } }")),
        ('String s = "x"; while (true) s = s .. s;', ""),
        ('Array<Object> a; while (true) a.Push(new("Big"));', "class Big { int x[100000]; }"),
        ('new("D").Destroy();', "class D play { override void OnDestroy() { new().Destroy(); } }"),
        ('Actor.Spawn("S");', 'class S : Actor { override void BeginPlay() { Spawn("S"); } }'),
    ],
)
def test_endless_work_is_stopped(body, rest):
    abort = aborted(body, rest)
    assert abort.code == "endless"
    assert (abort.stack[-1][0], abort.stack[-1][1].line) == ("Program.Main", 1)


@pytest.mark.parametrize(
    ("body", "rest", "lines"),
    [
        ("int grid[3][4], i = 5; grid[1][i] = 1;", "", [1]),
        ("Array<int> a; a.Push(1); int i = -1; i = a[i];", "", [1]),
        ("Actor a; a.SetOrigin((0, 0, 0), true);", "", [1]),
        ("class<Actor> c; int i = GetDefaultByType(c).health;", "", [1]),
        ("Function<play void()> f; f.Call();", "", [1]),
        ("F(null);", own("static void F(out int n) { n = 2; }"), [3, 1]),
        (
            "Array<int> a; a.Push(1); F(a, a[0]);",
            own("static void F(Array<int> a, out int n) { a.Clear(); n = 2; }"),
            [3, 1],
        ),
        (
            'Actor.Spawn("Actor"); int i = 1;'
            "switch (i) { case 0: Function<play void()> f = null; case 1: f.Call(); }",
            "",
            [1],
        ),
    ],
)
def test_a_bad_pointer_or_index_aborts_on_its_line(body, rest, lines):
    abort = aborted(body, rest)
    assert (abort.code, [at.line for _, at in abort.stack]) == ("vm-abort", lines)


def test_deep_recursion_that_ends_is_no_fault():
    rest = own("static int F(int n) { return n ? 1 + F(n - 1) : 0; }")
    assert scripts.run(scripts.main('Console.Printf("%d", F(3000));', rest)) == "3000\n"


def test_a_long_chain_of_objects_is_freed():
    body = "Link a; for (int i = 0; i < 50000; i++) { let b = new('Link'); b.next = a; a = b; }"
    script = scripts.main(body + 'a = null; Console.Printf("freed");', "class Link { Link next; }")
    assert scripts.run(script) == "freed\n"


@pytest.mark.parametrize(
    "body",
    [
        "int i; i = min(" + "i, " * 300 + "i);",
        'int i; Console.Printf("", ' + "i, " * 17000 + "i);",
    ],
    ids=["min", "registers"],
)
def test_an_outsize_function_is_refused(body):
    with pytest.raises(LimitError):
        scripts.run(scripts.main(body))
