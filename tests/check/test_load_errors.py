"""One run of `check` gives all of a file's errors. Each is on a line that is marked `<<`."""

import random

import pytest

import painchance
from painchance.diagnostics import MOST_ERRORS
from painchance.frontend import check_refused

PATCH = """Thing 12
Hit points = x<<
Speed = fast<<
Mass = 0<<

Thing 0<<
Mass = 5
Speed = 5

Weapon 1
Ammo type = 9<<

Frame 455
Args1 = 3<<

Frame 456
Args2 = 3<<
"""
EDF = """setdialect("ALFHEIM")
stdinclude("root.edf")
include("gone.edf")<<
thingtyp Lost { mass 1 }<<
thingtype A : DoomImpp<<
{
  spawnhelth 10<<
  mass heavy<<
  speed "slow"<<
  seestate S_TROO_RUN99<<
  states
  @"
  Spawn:
    TROO A x<<
    Loop
  See:
    TROO A 1 A_Chaze<<
    Goto Spwn<<
  "@
}
thingdelta { name ZombieMen; mass 1 }<<
weapondelta { name MissileLauncher; ammouse 2 }<<
frame S_X { sprite TROO; nextframe S_NOWHERE }<<
thingtype B : A { radius 8.0 }
"""
DECORATE = """actor A : DoomImp
{
  Health "many"<<
  Speed 5,, 6<<
  Radius 20
  States
  {
  Spawn:
    TROOP A 1<<
    Loop
  See:
    TROO A 1 A_Jump(1,, "See")<<
    TROO A A_Chase<<
    Loop
  }
}
actr B { }<<
actor C : A
{
  BounceType Sideways<<
actor D : C { Mass 5 }<<
"""
ZSCRIPT = """version "4.0"
class A : Actor
{
  Default
  {
    Health 10
    Speed 5;<<
    Radius "wide";
  }
  States
  {
  Spawn:
    TROOP A 1;
    Loop;
  }
}
klass B {}<<
class C : A { mixin Gone; }
"""
TEXTS = {"a.deh": PATCH, "a.edf": EDF, "a.dec": DECORATE, "a.zs": ZSCRIPT}


def refused(path, text):
    path.write_text(text.replace("<<", ""), encoding="utf-8")
    try:
        return None, painchance.load(path).check()  # under GZDoom, which loads what it can
    except painchance.InputError as first:
        return first, check_refused([str(path)], None, None, first)


@pytest.mark.parametrize("name", TEXTS)
def test_every_error_is_found_and_no_other(name, tmp_path):
    first, result = refused(tmp_path / name, TEXTS[name])
    marked = [at for at, it in enumerate(TEXTS[name].split("\n"), 1) if it.endswith("<<")]
    assert [it.line for it in result.errors] == marked
    assert result.library or (first.position.line in marked and result.not_checked)


LATE_FAULTS = ("TROO A 1 A_Look junk<<\nLoop", "Goto<<", "Goto Spawn junk<<", "TROO A 1\nGoto<<")


@pytest.mark.parametrize(
    "text",
    [
        *(f'thingtype A {{ states @"\nSpawn: {it}\n"@ }}' for it in LATE_FAULTS),
        "boss_spawner_probs { 1 2 }<<",
        "playerclass P { thingtype Nobody; default true }<<",
        "playerclass P { default true }<<",
    ],
)
def test_edf_that_is_left_half_read_does_not_stop_the_rest(text, tmp_path):
    text += "\nthingdelta { name Nobody; mass 1 }<<"
    _, result = refused(tmp_path / "a.edf", text)
    marked = [at for at, it in enumerate(text.split("\n"), 1) if it.endswith("<<")]
    assert [it.line for it in result.errors] == marked


def test_a_near_or_renamed_name_is_suggested(tmp_path):
    said = {it.line: it.message for it in refused(tmp_path / "a.edf", EDF)[1].errors}
    hints = {4: "thingtype", 5: "DoomImp", 7: "spawnhealth", 17: "Chase", 22: "RocketLauncher"}
    assert [line for line, name in hints.items() if f"mean {name}" not in said[line]] == []


def test_reading_stops_at_a_limit(tmp_path):
    _, result = refused(tmp_path / "a.deh", "Thing 12\n" + "Mass = x\n" * 1000)
    assert len(result.errors) == MOST_ERRORS + 1


@pytest.mark.parametrize("name", TEXTS)
def test_reading_on_survives_any_damage(name, tmp_path):
    rng = random.Random(name)
    for _ in range(8):
        words = TEXTS[name].replace("\n", " \n ").split(" ")
        for _ in range(4):
            words[rng.randrange(4, len(words))] = rng.choice([*words, *'{}"(/', ""])
        first, result = refused(tmp_path / name, " ".join(words).replace(" \n ", "\n"))
        assert result.library or first.cause in [it.message for it in result.errors]
        assert result.errors
