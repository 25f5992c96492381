"""Changes that make the C faster. Where a pattern does not match, it is only slower."""

import re

# Calls to these mark the paths that only an exception takes.
_ON_ERRORS = (
    "CPy_AddTraceback CPy_AttributeError CPy_TypeError CPy_TypeErrorTraceback CPy_DecRef "
    "PyErr_SetNone PyErr_SetString CPyLong_AsInt64_ PyLong_FromDouble"
).split()
# An index into a `vec` is tested, and then tried as a negative one. A compiler takes that for the
# usual case, and so puts two jumps in the way of every read.
_INDEX_TEST = re.compile(r"(\.len;\n +(\w+) = \(uint64_t\)\w+ < \(uint64_t\)\w+;\n +if )\(\2\)")
# A constant index is never negative, which a compiler cannot see.
_SECOND_TEST = re.compile(
    r"( = \(uint64_t\)(\d+) < \(uint64_t\)(\w+);\n +if \(likely.*\n"
    r" +(\w+) = \(int64_t\)\(\(uint64_t\)\2 \+ \(uint64_t\)\3\);\n +\w+ = )"
    r"\(uint64_t\)\4 < \(uint64_t\)\3;"
)
# For these, C has one instruction or a direct call, where mypyc has many steps.
_IN_C = {
    "int64_t CPyDef_fixed___wrap(int64_t cpy_r_value)": "return (int32_t)cpy_r_value;",
    "int64_t CPyDef_fixed___quotient(int64_t cpy_r_a, int64_t cpy_r_b)": (
        "if (likely(cpy_r_b != 0 && cpy_r_b != -1)) return cpy_r_a / cpy_r_b;"
    ),
    "double CPyDef_words___single(double cpy_r_value)": "return (float)cpy_r_value;",
    "double CPyDef_vectors___arc(double cpy_r_y, double cpy_r_x)": (
        "return atan2(cpy_r_y, cpy_r_x);"
    ),
}
# These run in most tics, and a compiler finds them too large to inline by itself.
INLINED = {
    "doom": """
        collision.aim_probe collision.check_position_in collision._clears_things
        collision.clears_lines sides.leaf_at moves._arrive placement.move
        placement._link_to_sectors placement._update_touching xy_movement.move
        xy_movement._slow_down z_movement.move slide._nearest_wall ticker._take_turn
        controls.take_turn controls._move view.update hazards.stand_in_sector trig.direction
        path._search_lines path._search_things path._try_thing path._record
        duel.player.DuelPlayer.fight duel.player.DuelPlayer._buttons duel.fight.DoomFight._play
        fighters.Fight.choose_target fighters.Fight.note_entry duel.player.Footing.follow
        duel.player.Footing.plan hitscan._trace_from controls._push xy_movement._bump
        ticker._run_thinkers collision._clears_cell collision._passes_line frames._enter_one
    """.split(),
}
_DEFINITION = re.compile(r"^(?=\w[\w ]*\*?CPyDef_(\w+)\(.*\{)", re.MULTILINE)
# A compiler tries the opcodes of Quake's interpreter in turn. A switch goes straight there.
_INTERPRETER = re.compile(r"\nchar CPyDef_interpreter___run\([^;{]*\{.*?\n\}", re.DOTALL)
_OPCODE_TEST = re.compile(
    r"(?:(?P<label>CPyL\d+): ;\n +)?(?P<test>(?P<flag>cpy_r_r\d+) = (?P<opcode>\w+) == "
    r"(?P<number>\d+);\n +if \(!(?P=flag)\) goto (?P<next>\w+);)"
)


def header() -> str:
    """Declares those functions again, with attributes."""
    attributes = dict.fromkeys(_ON_ERRORS, "cold, noinline") | {"PyErr_Occurred": "cold, pure"}
    lines = [f"extern __attribute__(({it})) __typeof__({f}) {f};" for f, it in attributes.items()]
    lines += "#define INLINED __attribute__((always_inline)) inline", "#else", "#define INLINED"
    return "\n".join(["#ifdef __GNUC__", *lines, "#endif\n"])


def hinted(group: str, text: str) -> str:
    text = _SECOND_TEST.sub(r"\g<1>0;", _INDEX_TEST.sub(r"\1(likely(\2))", text))
    for function, start in _IN_C.items():
        text = text.replace(f"\n{function} {{", f"\n{function} {{ {start}")
    if inlined := {it.replace(".", "___") for it in INLINED.get(group, ())}:
        text = _DEFINITION.sub(lambda it: "INLINED " if it[1] in inlined else "", text)
    if group == "quake":
        text = _INTERPRETER.sub(_with_switch, text)
    return text


def _with_switch(function: re.Match[str]) -> str:
    """Covers the first test, and each of the same variable that the last leads straight to."""
    text, chain = function[0], dict[str, re.Match[str]]()
    tests = list(_OPCODE_TEST.finditer(text))
    labelled = {it["label"]: it for it in tests}
    test = tests[0] if tests else None
    while test and test["opcode"] == tests[0]["opcode"] and test["number"] not in chain:
        chain[test["number"]] = test
        test = labelled.get(test["next"])
    cases = "".join(f"case {it}: goto opcode_{it}; " for it in chain)
    for number, it in chain.items():
        switch = f"switch ({it['opcode']}) {{ {cases}}} " if it is tests[0] else ""
        # The jump passes over the setting of the flag, so it is set again.
        text = text.replace(it["test"], f"{switch}{it['test']} opcode_{number}: {it['flag']} = 1;")
    return text
