"""What no recording can show: where the engine would hang, crash or not repeat itself."""

import pytest

from tests.engines.zdoom import scripts
from tests.engines.zdoom.scripts import aborted


@pytest.mark.parametrize(
    "body",
    [
        "Array<int> a; a.Resize(-1);",
        "Array<String> a; a.Reserve(2000000000);",
        "Array<double> a; a.Insert(-1, 0);",
        "Array<int> a; a.Push(1); for (int i = 0; i < 40; i++) a.Append(a);",
        "Map<int, int> m; for (int i = 0; i < 1000; i++) m.Insert(i << 16, 0);",
        'String s = "ab"; Array<String> a; s.Split(a, "");',
        'String s = "aa"; for (int i = 0; i < 9; i++) s.Replace("a", s);',
        'String s = "a"; for (int i = 0; i < 40; i++) s.AppendFormat("%s", s);',
        'String s = String.Format("%2000000000d", 1);',
        'String s = String.Format("%.99999999999999999999f", 1);',
        'String s = String.Format("%*d", int.max, 1);',
    ],
)
def test_work_without_bounds_is_stopped(body):
    found = aborted(body)
    assert (found.code, found.stack[0][1].line) == ("endless", 1)


@pytest.mark.parametrize(
    "body",
    [
        'Console.Printf("%*s", 3, "a");',
        'Console.Printf("%d %1$d", 1);',
        'Console.Printf("%1$d %d", 1, 2);',
        'Console.Printf("%3$d", 1);',
        'Console.Printf("%d", "one");',
        'Array<int> a; a.PushV(1, "two");',
        "MapIterator<int, int> it; it.Next();",
        "Map<int, int> m; MapIterator<int, int> it; it.Init(m); it.GetKey();",
        'Dictionary.FromString("[]");',
        'Dictionary.FromString("{\\"a\\": 1}");',
        'String s = "["; for (int i = 0; i < 14; i++) s = s .. s; Dictionary.FromString(s);',
    ],
)
def test_misuse_aborts(body):
    assert aborted(body).code == "vm-abort"


def test_an_order_that_follows_the_engines_numbering_of_names_is_not_guessed():
    body = "Map<Name, int> m; m.Insert('a', 1); m.Insert('b', 2); foreach (k, v : m) {}"
    assert aborted(body).code == "unsupported"


def test_a_missing_number_is_not_guessed():
    assert aborted('Console.Printf("%d %d", 1);').code == "unsupported"


def test_pointers_and_the_clock_print_the_same_in_every_run():
    body = """let a = new("Program"); let b = new("Program");
        Console.Printf("%p %p %s %d", a, b, "" .. a, MSTime());"""
    printed = scripts.run(scripts.main(body))
    first, second, first_again, _ = printed.split()
    assert first == first_again != second
    assert scripts.run(scripts.main(body)) == printed
