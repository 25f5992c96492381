"""Whole mods: the pitfalls, the stock games and the corpus."""

import pytest

import painchance
from painchance.engines.doom.presets import PRESETS
from tests.support import PITFALLS, need_corpus

# Each one's only finding: severity, code, line, and words that it must hold.
OUTCOMES = {
    "zero-tic-loop.deh": ("error", "zero-tic-loop", 10, "455 (imp.pain) and 456"),
    "zero-tic-loop.dec": ("error", "zero-tic-loop", 5, "lines 5-8"),
    "weapon-pointer-on-missile.deh": (
        *("error", "weapon-pointer-on-thing", 6),
        "thing 32 (imp-fireball), death: frames 99 to 101 -> frame 1",
    ),
    "damage-dice-zero.deh": ("error", "zero-dice", 8, "Use 1 for fixed damage"),
    "shootable-without-mass.deh": ("error", "zero-mass", 5, "thing 200"),
    "pain-frame-removed.deh": ("error", "pain-without-frame", 7, "Pain chance = 0"),
    "text-length-typo.deh": ("warning", "block-lost", 5, "Thing 12"),
    "slashes-after-strings.bex": ("warning", "block-lost", 4, "[STRINGS]"),
    "pointer-index-zero.deh": ("note", "ports-disagree", 5, "ZDoom"),
}


@pytest.mark.parametrize("path", sorted(PITFALLS.glob("*-*.*")), ids=lambda it: it.name)
def test_pitfall(path):
    findings = painchance.load(path).check().findings
    if path.name not in OUTCOMES:
        assert findings == ()
        return
    (it,) = findings
    *outcome, words = OUTCOMES[path.name]
    assert [it.severity, it.code, it.line] == outcome
    assert words in f"{it.message} {it.path} {it.help}"


@pytest.mark.parametrize("rules", PRESETS)
def test_stock_content_is_clean(rules):
    assert painchance.load(rules=rules).check().findings == ()


def test_heretics_content_is_clean(tmp_path):
    (tmp_path / "a.edf").write_text('enable(HERETIC)\nstdinclude("root.edf")\n')
    assert painchance.load(tmp_path / "a.edf").check().findings == ()


def test_the_corpus_has_only_errors_that_the_engine_confirms():
    corpus = need_corpus()
    mods = sorted([*corpus.glob("de*/*"), *corpus.glob("edf/*")])
    errors = [(mod.name, it.code) for mod in mods for it in painchance.load(mod).check().errors]
    # Its DECORATE files are single lumps of larger mods, and name what the others define.
    errors = [it for it in errors if it[1] != "compile-error"]
    # tools/reference/dsda/check_corpus.py confirms these.
    assert errors == [("id24-test.deh", "bad-pickup")] * 10
