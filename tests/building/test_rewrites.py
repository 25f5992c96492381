"""Each change to mypyc's C, on a sample. test_whole_build.py shows that mypyc still writes so."""

import ast
import tomllib
from fnmatch import fnmatchcase

import pytest

from building import cutting, groups, hints
from tests.support import ROOT


def read_of(index):
    return f"""
    r1 = (int64_t)v.len;
    r2 = (uint64_t){index} < (uint64_t)r1;
    if (r2) goto CPyL4;
    r3 = (int64_t)((uint64_t){index} + (uint64_t)r1);
    r4 = (uint64_t)r3 < (uint64_t)r1;
    if (r4) goto CPyL3;
"""


@pytest.mark.parametrize(("index", "may_be_negative"), [("at", True), ("2", False)])
def test_an_index_is_likely_in_range_and_only_a_variable_is_tried_again(index, may_be_negative):
    text = hints.hinted("doom", read_of(index))
    assert "if (likely(r2))" in text
    assert ("r4 = 0;" not in text) == may_be_negative


def interpreter(*steps):
    lines = ["\nchar CPyDef_interpreter___run(void) {"]
    for at, (before, variable, number) in enumerate(steps):
        lines += [f"CPyL{at}: ;", *before, f"    cpy_r_r{at} = {variable} == {number};"]
        lines += [f"    if (!cpy_r_r{at}) goto CPyL{at + 1};", "    return 1;"]
    return "\n".join([*lines, "}"])


@pytest.mark.parametrize(
    ("third", "is_a_case"),
    [
        (([], "op", 7), True),
        ((["    fuel -= 1;"], "op", 7), False),
        (([], "other", 7), False),
        (([], "op", 5), False),
    ],
)
def test_a_switch_never_jumps_over_anything_but_a_test(third, is_a_case):
    text = interpreter(([], "op", 5), ([], "op", 6), third, ([], "op", 8))
    switched = hints.hinted("quake", text)
    assert switched.count("switch") == 1
    assert switched.count("case ") == (4 if is_a_case else 2)
    assert hints.hinted("zdoom", text) == text


def test_c_stands_in_only_for_a_function_with_the_same_parameters():
    text = "\ndouble CPyDef_words___single(double cpy_r_value) {\n}"
    assert "return (float)cpy_r_value;" in hints.hinted("quake", text)
    changed = text.replace("value)", "value, char cpy_r_up)")
    assert hints.hinted("quake", changed) == changed


MODULE = """\
static PyObject *
m___A_get_x(AObject *self, void *closure);
static PyGetSetDef m___A_getseters[] = {
    {"x", (getter)m___A_get_x, NULL},
};
static CPyVTableItem m___A_vtable[1];
static int m___unshared = 0;
static PyObject *
m___A_get_x(AObject *self, void *closure)
{
    return self->_x;
}
char CPyDef_m___hot_get_x(void) {
    CPy_DecRef(cpy_r_hot);
}
char CPyDef_m_____top_level__(void) {
    use(m___A_vtable);
    CPy_DECREF(cpy_r_r1);
    CPy_DecRef(cpy_r_r2.f0);
}
"""


def test_what_is_seldom_run_moves_out_and_shares_what_it_uses():
    kept, seldom = cutting.split(MODULE)
    assert "self->_x" in seldom and "self->_x" not in kept
    assert "cpy_r_hot" in kept and "cpy_r_hot" not in seldom
    assert "\nCPyVTableItem m___A_vtable[1];" in kept
    assert "extern CPyVTableItem m___A_vtable[1];" in seldom
    assert "static int m___unshared" in kept and "static" not in seldom


def test_a_module_that_other_groups_use_keeps_its_getters():
    kept, seldom = cutting.split(MODULE, keeps_wrappers=True)
    assert "self->_x" in kept and "use(m___A_vtable)" in seldom


def test_a_modules_body_lets_go_of_values_only_while_all_is_well():
    _, seldom = cutting.split(MODULE)
    assert "cpy_r_r1" in seldom and "cpy_r_r2" not in seldom


def compiled_modules():
    paths = [it for group in groups.GROUPS for it in groups.sources(group)]
    return [it.removeprefix("src/").removesuffix(".py").replace("/", ".") for it in paths]


def test_mypy_looks_for_unreachable_code_in_every_compiled_module(monkeypatch):
    monkeypatch.chdir(ROOT)
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["mypy"]
    [patterns] = (it["module"] for it in settings["overrides"] if it.get("warn_unreachable"))
    assert [it for it in compiled_modules() if not any(fnmatchcase(it, p) for p in patterns)] == []


def test_every_pattern_of_the_groups_names_a_module(monkeypatch):
    monkeypatch.chdir(ROOT)
    patterns = [it for group in groups.GROUPS.values() for it in group]
    assert [it for it in patterns if not any(groups.PACKAGE.glob(f"{it}.py"))] == []
    modules = compiled_modules()
    for pattern in [it for part in groups.PARTS.values() for it in part]:
        monkeypatch.setattr(groups, "PARTS", {"it": [pattern]})
        assert "it" in map(groups.part_of, modules), pattern


def test_only_the_definition_of_a_listed_function_is_inlined():
    text = """
PyObject *CPyDef_sides___leaf_at(PyObject *cpy_r_level, int64_t cpy_r_x, int64_t cpy_r_y) {
    cpy_r_r0 = CPyDef_sides___leaf_under(cpy_r_node, cpy_r_x, cpy_r_y);
}
PyObject *CPyDef_sides___leaf_under(PyObject *cpy_r_node, int64_t cpy_r_x, int64_t cpy_r_y) {
    cpy_r_r0 = CPyDef_sides___leaf_at(cpy_r_level, cpy_r_x, cpy_r_y);
}"""
    assert hints.hinted("doom", text) == f"\nINLINED {text[1:]}"
    assert hints.hinted("quake", text) == text


def test_each_function_to_inline_is_in_its_group():
    for group, names in hints.INLINED.items():
        defined = set()
        for path in groups.sources(group):
            module = path.removesuffix(".py").replace("/", ".")
            for it in ast.parse((ROOT / path).read_bytes()).body:
                methods = it.body if isinstance(it, ast.ClassDef) else []
                owned = [f"{it.name}.{each.name}" for each in methods if hasattr(each, "name")]
                defined |= {f"{module}.{name}" for name in [getattr(it, "name", ""), *owned]}
        assert [it for it in names if not any(at.endswith(f".{it}") for at in defined)] == []
