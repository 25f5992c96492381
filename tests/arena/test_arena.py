"""What the arena shows of things, the weapon, messages, sounds and scripts."""

import pytest

import painchance
from painchance import InputError
from tests.edf import write


def load(folder, text, rules="eternity", **hosts):
    return painchance.load(write(folder, text), rules=rules, **hosts)


def on_pain(action, args):
    delta = f"framedelta {{ name = S_TROO_PAIN; action = {action}; args = {{ {args} }} }}"
    return f"thingdelta {{ name = DoomImp; painchance = 256 }}\n{delta}\n"


def hit(game):
    arena = game.arena()
    imp = arena.spawn("imp", x=128)
    before = imp.flags
    arena.hurt(imp, 5)
    return arena, imp.flags - before


def of_kind(arena, kind):
    return [it for it in arena.events if it.kind == kind]


def test_flags_of_all_five_fields_go_by_eternitys_names(tmp_path):
    names = {"SHADOW", "INVULNERABLE", "REFLECTIVE", "NOTHRUST", "GHOST", "3DDECORATION"}
    names |= {"NODAMAGE", "NOTAUTOAIMED"}
    _, gained = hit(load(tmp_path, on_pain("SetFlags", f'0, "{"|".join(names)}"')))
    assert gained == names | {"JUSTHIT"}


@pytest.mark.parametrize(("number", "place"), [(0, "console"), (1, "normal"), (2, "center")])
def test_a_message_has_its_place(tmp_path, number, place):
    text = 'string s { num = 5; val = "ouch" }\n' + on_pain("ShowMessage", f"5, {number}")
    [message] = of_kind(hit(load(tmp_path, text))[0], "message")
    assert (message.detail, message.place) == ("ouch", place)
    assert place in repr(message)


@pytest.mark.parametrize(
    ("args", "hosts", "unrun"),
    [
        ("3, 1", {}, 1),
        ("3, 1", {"game_scripts": {"Script3": max}}, 1),
        ("3, 1", {"level_scripts": {"Script4": max}}, 1),
        ("3, 2", {"level_scripts": {"Script3": max}}, 1),
        ("3, 1", {"level_scripts": {"Script3": max}}, 0),
    ],
)
def test_a_script_that_is_not_run_is_reported(tmp_path, args, hosts, unrun):
    game = load(tmp_path, on_pain("StartScript", args), "eternity-2008", **hosts)
    assert ["Script3" in it for it in hit(game)[0].unsupported] == [True] * unrun
    assert len(game.duel("pistol", "imp", trials=1, jobs=1).unsupported) == unrun


def test_an_ambience_is_heard(tmp_path):
    game = load(
        tmp_path,
        "ambience { index = 1; sound = pistol; type = periodic; period = 10 }"
        "ambience { index = 9; sound = itemup; type = periodic; period = 30 }",
    )
    arena = game.arena()
    first, other = arena.spawn("EEAmbience", x=100), arena.spawn("EEAmbience", ambience=9)
    arena.step(30)
    assert [(it.tic, it.id, it.detail) for it in of_kind(arena, "sound")] == [
        (2, first.id, "pistol"),
        (2, other.id, "itemup"),
        (14, first.id, "pistol"),
        (26, first.id, "pistol"),
    ]
    with pytest.raises(InputError, match="1, 9"):
        arena.spawn("EEAmbience", ambience=2)


def test_fading(tmp_path):
    game = load(
        tmp_path,
        """thingtype Fader { translucency 32768; states @"
        Spawn:
          TNT1 A 1
          TNT1 A 1 A_FadeIn(0.25)
          TNT1 A 1 A_FadeIn(0.5)
          TNT1 A 1 A_FadeOut(0.125)
          TNT1 A 1 A_SetTranslucent(0.25, 1)
          TNT1 A -1 A_SetTranslucent(0.25, 2)
          stop
        "@ }
        frame S_STILL { tics -1 }
        thingtype Waner { spawnstate S_STILL; alphavelocity -0.375 }
        thingtype Pulser : Waner { addflags CYCLEALPHA }""",
    )
    arena = game.arena()
    arena.step(3)
    things = [arena.spawn(it, 99) for it in ("Fader", "Waner", "Pulser")]
    seen = []
    for _ in range(6):
        seen.append([it.alpha for it in things])
        arena.step()
    assert list(zip(*seen, strict=True)) == [
        (0.5, 0.75, 1, 0.875, 0.25, 1),
        (1, 0.625, 0.25, 0, 0, 0),
        (1, 0.625, 0.25, 0, 0.375, 0.75),
    ]


@pytest.mark.parametrize(
    ("rules", "counters"), [("vanilla", ()), ("mbf21", ()), ("eternity", (0, 0, 0)), ("gzdoom", ())]
)
def test_the_weapon(rules, counters):
    arena = painchance.load(rules=rules).arena()
    weapon = arena.weapon
    arena.wield("shotgun", ammo=5)
    assert (weapon.name.lower(), weapon.state, weapon.flash) == ("shotgun", "Select", None)
    assert weapon.lowered >= 90
    arena.step(20)
    assert (weapon.state, weapon.lowered, weapon.ammo) == ("Ready", 0, 5)
    arena.step(5, fire=True)
    assert (weapon.state, weapon.tics, weapon.ammo) == ("Fire", 6, 4)
    assert (weapon.counters, weapon.light) == (counters, 1) and weapon.flash
    arena.wield("fist")
    assert weapon.ammo is None


@pytest.mark.parametrize(("rules", "count"), [("mbf21", 0), ("eternity", 8), ("eternity-2008", 3)])
def test_a_thing_has_as_many_counters_as_its_rules_give(rules, count):
    assert painchance.load(rules=rules).arena().player.counters == (0,) * count


@pytest.mark.parametrize("rules", ["mbf21", "gzdoom"])
def test_a_missiles_momentum_size_and_damage(rules):
    arena = painchance.load(rules=rules).arena()
    arena.wield("rocket")
    arena.step(20)
    arena.step(10, fire=True)
    rocket = arena.things[-1]
    assert rocket.momentum == pytest.approx((20, 0, 0), abs=0.02)
    assert (rocket.radius, rocket.height, rocket.damage, rocket.alpha) == (11, 8, 20, 1)


def test_a_maulotaurs_hammer_sinks_the_view(tmp_path):
    arena = load(tmp_path, on_pain("MinotaurAtk1", "0")).arena()
    imp = arena.spawn("imp", 50)
    for _ in range(2):  # the first hit gives it its target
        assert arena.view_height == 41
        arena.hurt(imp, 1, source=arena.player)
    arena.step()
    assert arena.view_height == 41 - 16


def test_looking_changes_nothing():
    def play(looks):
        arena = painchance.load(rules="eternity").arena(seed=3)
        arena.spawn("revenant", 300)
        for _ in range(80):
            arena.step(fire=True)
            for it in (arena, arena.weapon, *arena.things, *arena.sectors) if looks else ():
                for name in dir(it):
                    getattr(it, name)
        return arena.events

    assert play(True) == play(False)
