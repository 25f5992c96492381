"""The deepest inputs that our own limits let through, on a small stack.

python.exe has 2 MB where Linux has 8, and compiled code has no guard. Other systems are given half
of that, since Windows' frames are larger.
"""

import os
import subprocess

import pytest

from painchance.formats.limits import MAX_JSON_DEPTH, load_json
from tests.cli.running import COMMAND

STACK = 1 << 20
MAIN = 'version "4.10"\nclass T { static int F(int i) { return i; } static void Main() { %s } }\n'
DEEP = 190  # the parser allows 200

LOOK = "Patch File for DeHackEd v3.0\nDoom version = 21\n[CODEPTR]\nFRAME 444 = Look\n"
THUNK = """
frame S_AGAIN { sprite = TROO; tics = 4; action = CounterJump; args = { S_AGAIN, equal, 0, 0 } }
thingdelta { name = DoomImp; painstate = S_AGAIN; painchance = 256; spawnhealth = 20 }
"""
ECHO = """version "4.10"
class Echo : DoomImp replaces DoomImp {
    override int DamageMobj(Actor by, Actor from, int damage, Name how, int flags, double angle) {
        A_Explode(1, 64);
        return 0;
    }
}
"""


def small_stack():
    import resource

    resource.setrlimit(resource.RLIMIT_STACK, (STACK, STACK))


def run(folder, name, text, *words):
    (folder / name).write_text(text, encoding="utf-8")
    line = [*COMMAND, *words, "-f", folder / name, "--engine-pk3", "none"]
    limit = None if os.name == "nt" else small_stack
    return subprocess.run(line, capture_output=True, preexec_fn=limit)


@pytest.mark.parametrize(
    ("name", "text", "monster", "status", "line"),
    [("a.deh", LOOK, "imp", 2, 4), ("a.edf", THUNK, "imp", 0, 2), ("a.zs", ECHO, "Echo", 2, 4)],
    ids=["doom", "eternity", "zscript"],
)
def test_actions_that_call_each_other_without_end(tmp_path, name, text, monster, status, line):
    done = run(tmp_path, name, text, "duel", "pistol", monster, "--trials", "1", "--json")
    assert done.returncode == status and f"{name}:{line}: ".encode() in done.stderr


def test_the_deepest_code_compiles(tmp_path):
    body = "int i = 1;"
    body += "i = " + "F(" * (DEEP // 2) + "i" + ")" * (DEEP // 2) + ";"
    body += "i = " + "(" * (DEEP // 2) + "i" + ")" * (DEEP // 2) + " + i" * (DEEP // 2) + ";"
    body += "i = i" + " + i" * DEEP + ";"
    body += "i = " + "i == 0 ? 0 : " * DEEP + "i;"
    body += "if (i) " * DEEP + "i++;"
    body += "{" * DEEP + 'Console.Printf("%d", i);' + "}" * DEEP
    done = run(tmp_path, "a.zs", MAIN % body, "run", "T.Main")
    assert (done.returncode, done.stdout.split()) == (0, [b"%d" % (96 * 191 + 1)]), done.stderr


def test_deep_json_in_a_script_is_its_abort(tmp_path):
    body = 'String s = "["; for (int i = 0; i < 15; i++) s = s .. s; Dictionary.FromString(s);'
    assert run(tmp_path, "a.zs", MAIN % body, "run", "T.Main").returncode == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_brackets_outside_strings_count_as_nesting(encoding):
    deepest = "[" * MAX_JSON_DEPTH + r'"\"[{\\"' + "]" * MAX_JSON_DEPTH
    assert load_json(deepest.encode(encoding))
    with pytest.raises(ValueError, match="nested"):
        load_json(f"[{deepest}]".encode(encoding))
