import pytest

from painchance.diagnostics import InputError
from painchance.engines.doom import stock
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.mod import DoomMod, read_doom_mod
from painchance.engines.doom.presets import PRESETS
from painchance.engines.doom.sim.content import GROUPLESS, NO_GROUP
from painchance.formats.archives import Source
from tests.support import PITFALLS, need_corpus


def link(text, rules="mbf21"):
    notices = []
    definitions = DoomMod([Source("a.deh", text.encode())]).definitions()
    content = link_content(definitions, PRESETS[rules], notices)
    return content, [(notice.code, notice.position.line) for notice in notices]


@pytest.mark.parametrize("rules", ["vanilla", "boom", "mbf", "mbf21"])
def test_stock_links_whole_and_in_silence(rules):
    notices = []
    content = link_content(stock.doom(), PRESETS[rules], notices)
    imp = content.by_editor_number[3001]
    assert (imp.name, imp.pain_frame.next.name) == ("imp", "imp.pain+1")
    assert imp.pain_frame.next.next is imp.see_frame
    assert content.kind(2).drop is content.kind(64)
    assert (content.kind(32).speed, content.kind(32).fast_speed) == (10 << 16, 20 << 16)
    assert (content.tuning.max_health, content.tuning.max_bonus_health) == (100, 200)
    idle = [it.action for n, it in stock.doom().frames.items() if not content.frame(n).action]
    assert set(idle) == {""}
    assert notices == []


@pytest.mark.parametrize(("rules", "expected"), [("vanilla", [0, 2, -1]), ("mbf21", [1, 2, -1])])
def test_fast_frames(rules, expected):
    text = "Frame 477\nDuration = 1\n\nFrame 478\nDuration = 5\n\nFrame 479\nDuration = -1\n"
    content, _ = link(text, rules)
    assert [content.frame(n).fast_tics for n in (477, 478, 479)] == expected


@pytest.mark.parametrize(("rules", "expected"), [("vanilla", (100, 150)), ("mbf21", (150, 300))])
def test_max_health(rules, expected):
    tuning = link("Misc 0\nMax Health = 150\n", rules)[0].tuning
    assert (tuning.max_health, tuning.max_bonus_health) == expected


def test_the_thing_mentioned_last_takes_a_shared_editor_number():
    text = "Thing 900\nID # = 3001\n\nThing 200\nID # = 3001\n\nThing 2\nID # = 3001\n"
    assert link(text)[0].by_editor_number[3001].number == 200


def test_groups():
    groups = {2: 0, 3: 0, 4: 1, 5: -1}
    content, _ = link("".join(f"Thing {n}\nProjectile group = {g}\n\n" for n, g in groups.items()))
    first, same, other, loner, baron, knight, imp = (
        content.kind(n).projectile_group for n in (2, 3, 4, 5, 16, 18, 12)
    )
    assert (first, baron, loner, imp) == (same, knight, GROUPLESS, NO_GROUP)
    assert len({first, other, loner, baron, imp}) == 5


def test_frames_exist_up_to_the_end_of_the_engines_table():
    content, _ = link("Frame 1076\nNext frame = 2151\n\nThing 12\nDeath frame = 2152\n")
    spare = content.frame(1076).next
    assert (spare.defined, spare.tics, spare.sprite, spare.next) == (True, -1, "TNT1", spare)
    assert not content.kind(12).death_frame.defined


def test_a_thing_that_is_only_spawned_is_a_blank():
    content, notices = link("Frame 454\nArgs1 = 300\n\n[CODEPTR]\nFRAME 454 = SpawnObject\n")
    assert (content.kinds[300].defined, content.kinds[300].health) == (True, 0)
    assert notices == []


@pytest.mark.parametrize("name", ["Scraem", "A_Scream", "SkullPop"])
def test_an_unknown_pointer_leaves_the_one_before(name):
    content, notices = link(f"[CODEPTR]\nFRAME 454 = headattack\nFRAME 454 = {name}\n")
    assert content.frame(454).action.name == content.frame(506).action.name
    assert notices == [("unknown-pointer", 3)]


def test_a_pointer_that_the_rules_lack_is_reported_once():
    text = "[CODEPTR]\nFRAME 453 = NoiseAlert\nFRAME 454 = NoiseAlert\n"
    assert link(text, "boom")[1] == [("pointer-inactive", 2)]
    assert link(text, "mbf21")[1] == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Frame 454\nArgs1 = 5\n", "2: .*A_TroopAttack.* takes no Args"),
        ("Frame 455\nArgs1 = 5\n", "2: .*no codepointer"),
        ("Frame 454\nArgs3 = 5\n\n[CODEPTR]\nFRAME 454 = RadiusDamage\n", "2: .*takes only 2 Args"),
        ("Weapon 1\nAmmo type = 6\n", "2: there is no ammo type 6"),
    ],
)
def test_what_the_engine_refuses(text, message):
    with pytest.raises(InputError, match=rf"a\.deh:{message}"):
        link(text)


def test_spare_arguments_may_be_zero():
    assert link("Frame 454\nArgs1 = 0\nUnknown 1 = 5\n")[1] == []


def test_an_ammo_type_that_nothing_fills():
    assert link("Weapon 1\nAmmo type = 4\n")[1] == [("empty-ammo-type", 2)]


def test_the_pitfalls_link():
    for path in PITFALLS.glob("*.[db]e[hx]"):
        notices = []
        link_content(read_doom_mod([path]).definitions(), PRESETS["mbf21"], notices)
        assert notices == [], path.name


def test_the_corpus_loads_and_links():
    paths = sorted(need_corpus("dehacked").iterdir())
    assert paths
    for path in paths:
        definitions = read_doom_mod([path]).definitions()
        notices = list(definitions.notices)
        link_content(definitions, PRESETS["mbf21"], notices)
        assert {notice.code for notice in notices} <= {"unknown-field", "id24"}, path.name
