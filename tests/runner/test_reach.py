"""After an edit, only the cells that it can reach are played again, and no other is stale."""

import re
import shutil
import struct
from dataclasses import replace

import pytest

import painchance
from painchance.duel.job import DuelJob, Series
from painchance.engines.doom.defs import UNIT, Pointer
from painchance.engines.doom.sim.content import Frame, ThingType, Weapon
from painchance.results.duel import DuelOptions
from tests import edf
from tests.duel.duels import EXAMPLE, patched, write_patch
from tests.runner import mutants
from tests.support import CASES, ROOT, compile_quakec, compiled_only

QUAKE = ROOT / "examples" / "quake"
FEW = {"trials": 2, "max_seconds": 6, "jobs": 1}
MONSTERS = "imp,demon,pain-elemental,shotgun-guy"


def played_again(load, before, after, **options):
    """Every cell, whether played again or not, must be what a fresh table has."""
    options = {"weapons": "ssg,rocket", "monsters": MONSTERS} | FEW | options
    load(before).table(**options)
    game, drafts = load(after), []
    table = game.table(**options, so_far=drafts.append)
    assert table == game.table(**options, cache=False)
    cells = [it for it in drafts[0].cells if it.is_pending]
    if len(cells) == len(table.cells):
        return "all"
    rows = {it.monster for it in cells if all(c in cells for c in row_of(drafts[0], it.monster))}
    return rows | {it.weapon for it in cells if it.monster not in rows}


def row_of(table, monster):
    return [it for it in table.cells if it.monster == monster]


@pytest.mark.parametrize(
    ("edit", "reached"),
    [
        ("Thing 12\nHit points = 300", {"imp"}),
        ("Thing 12 (Firebrand)\nMass = 100", {"imp"}),
        ("Thing 32\nMissile damage = 9", {"imp"}),  # its fireball
        ("Thing 19\nHit points = 5", {"pain-elemental"}),  # lost souls
        ("Thing 34\nMissile damage = 9", {"rocket"}),
        ("Frame 36\nDuration = 20", {"ssg"}),
        ("Frame 22\nDuration = 20", {"shotgun-guy"}),  # of the weapon that he drops
        ("Thing 16\nHit points = 5", set()),
        ("Thing 44\nMass = 5\n\nFrame 802\nUnknown 1 = 3", set()),  # which the staging borrows
        ("Thing 38\nMass = 5", "all"),  # the puff
        ("Frame 92\nDuration = 2", "all"),  # the least blood
        ("Thing 1\nPain chance = 0", "all"),
        ("Misc 0\nMonsters Infight = 221", "all"),
    ],
)
def test_a_patchs_edit_reaches(tmp_path, edit, reached):
    def load(text):
        return patched(tmp_path, f"Thing 2\nMass = 99\n\n{text}\n")

    assert played_again(load, "", edit) == reached


def test_frames_may_be_renumbered(tmp_path):
    def load(first):
        return patched(
            tmp_path,
            f"Thing 12\nFar attack frame = {first}\n\n"
            f"Frame {first}\nDuration = 4\nNext frame = {first + 1}\n"
            f"Unknown 1 = {first + 2}\nUnknown 2 = 100\n\n"
            f"Frame {first + 1}\nDuration = 9\nNext frame = 452\n\n"
            f"Frame {first + 2}\nDuration = 1\nNext frame = 454\n\n"
            f"[CODEPTR]\nFRAME {first} = RandomJump\n",
        )

    assert played_again(load, 1100, 1107) == set()


@pytest.mark.parametrize(
    "fault",
    ["Thing 12\nMass = 0", "Thing 12\nSpeed = 9\n\nFrame 456\nNext frame = 0"],
    ids=["a crash", "a warning"],
)
def test_a_problems_line_moves_without_a_fight(tmp_path, fault):
    def load(above):
        return patched(tmp_path, f"Thing 16\nMass = 99\n{above}\n{fault}\n")

    assert played_again(load, "", "Speed = 9\nHit points = 9\n", weapons="pistol") == set()
    cell = load("\n\n").table(weapons="pistol", monsters="imp,demon", **FEW).cells[0]
    assert re.search(r"mod\.deh:[67]:", cell.problem or cell.duel.warnings[0])


def test_threat_and_diff_keep_what_is_out_of_reach(tmp_path):
    stock, counts = painchance.load(), []
    for health in (200, 300):
        game = patched(tmp_path, f"Thing 13\nHit points = {health}\n")
        diff = stock.diff(game, weapons="ssg", monsters="imp,demon", trials=30, jobs=1)
        threat = game.threat(
            "imp", "demon", distance=256, weapons="none", trials=2, seconds=1, jobs=1
        )
        counts.append((diff.cached, threat.cached))
    assert counts[1] == (1, 3 + 3 * len(stock._engine.yardsticks))
    assert {it.monster for it in diff.changes} == {"demon"}


@pytest.mark.parametrize(
    ("edit", "reached"),
    [
        ("thingdelta { name DoomImp; spawnhealth 300 }", {"imp"}),
        ("thingdelta { name LostSoul; spawnhealth 5 }", {"pain-elemental"}),
        ("thingtype Newcomer { spawnhealth 5 }\nframe S_NEWCOMER { tics 3 }", set()),
        ("thingdelta { name DoomBlood; mass 5 }", "all"),
    ],
)
def test_an_edf_edit_reaches(tmp_path, edit, reached):
    def load(text):
        more = "thingtype Later { spawnhealth 7 }\nthingdelta { name DoomImp; droptype Later }"
        return painchance.load(edf.write(tmp_path, f"{text}\n{more}\n"))

    assert played_again(load, "", edit) == reached


ZSCRIPT = """version "4.10"
// Brute, Runt and Ember are named here to no effect.
class Brute : DoomImp {
    Default { Health 100; }
    States { Missile: TROO E 8 A_FaceTarget; TROO G 8 A_SpawnProjectile("Ember"); Goto See; }
}
class Runt : Brute { Default { Health 20; } }
class Ember : DoomImpBall { Default { Damage 3; } }
class Wisp : LostSoul replaces LostSoul { Default { Health 50; } }
class Caller : Demon {
    override void PostBeginPlay() { Super.PostBeginPlay(); CALL }
}
class Ghoul1 : ZombieMan { Default { Speed 7; } }
"""


@pytest.mark.parametrize(
    ("call", "old", "new", "reached"),
    [
        ("", "Health 20", "Health 90", {"Runt"}),
        ("", "Health 100", "Health 500", {"Brute", "Runt"}),
        ("", "Damage 3", "Damage 9", {"Brute", "Runt"}),
        ("", "Health 50", "Health 5", {"pain-elemental"}),
        ("", "Speed 7", "Speed 0", set()),
        ('Spawn("Ghoul1", pos + (99, 0, 0));', "Speed 7", "Speed 0", {"Caller"}),
        ('Spawn("Ghoul" .. "1", pos + (99, 0, 0));', "Speed 7", "Speed 0", "all"),
        ('Spawn("Ghoul" .. (health > 0 ? 1 : 0), pos);', "Speed 7", "Speed 0", "Caller"),
        ("if (AllActorClasses.Size() < 0) health++;", "Speed 7", "Speed 0", {"Caller"}),
    ],
)
def test_a_zscript_edit_reaches(tmp_path, call, old, new, reached):
    def load(change):
        text = ZSCRIPT.replace("CALL", call).replace(old, change)
        return painchance.load(write_patch(tmp_path, text, "zscript.txt"), engine_pk3="none")

    found = played_again(load, old, new, weapons="ssg", monsters="Brute,Runt,Caller,pain-elemental")
    # Once a script has put a name together, no cell that is played after it is trusted.
    assert reached in found if reached == "Caller" else found == reached


def test_a_quake_edit_reaches_its_monster_though_every_offset_moves(tmp_path):
    shutil.copytree(QUAKE, tmp_path / "mod")
    source = (QUAKE / "wasp.qc").read_text(encoding="utf-8")
    edited = source.replace("self.pace = 16;", 'self.pace = 4.5; self.netname = "a new string";')
    assert edited != source

    def load(text):
        (tmp_path / "mod" / "wasp.qc").write_text(text, encoding="utf-8")
        compile_quakec(tmp_path / "mod")
        return painchance.load(tmp_path / "mod" / "progs.dat")

    found = played_again(load, source, edited, weapons="shotgun", monsters="ogre,wasp,hopper")
    assert found == {"monster_wasp"}


@compiled_only
@pytest.mark.parametrize(
    "mod", [EXAMPLE, ROOT / "examples" / "zscript", QUAKE / "progs.dat"], ids=lambda it: it.name
)
def test_no_random_edit_leaves_a_stale_cell(tmp_path, mod):
    counts, stale = mutants.run(mod, tmp_path, edits=10, monsters=2)
    assert stale == [] and counts["reused"] and counts["played"]


def fights(engine, a, b, options):
    try:
        series = Series(DuelJob(engine, a, b, options))
        return series.rows_to(2), series.result().notes, series.tally.unsupported
    except painchance.InputError as error:
        return error.cause


def spoilt_beyond(engine, reached):
    """The game with every thing, frame and weapon that is not among these made to show itself."""
    game = engine.definitions.copy()
    things, frames, weapons = (
        {it.number for it in reached if isinstance(it, kind)} for kind in (ThingType, Frame, Weapon)
    )
    spoilt = sorted(game.frames.keys() - frames)
    for frame in map(game.edit_frame, spoilt):
        frame.tics, frame.next, frame.slots = 1, spoilt[0], {}
        frame.pointers = [Pointer("A_Explode")]
    for thing in map(game.edit_thing, game.things.keys() - things):
        thing.spawn_frame, thing.radius, thing.height = spoilt[0], 99 * UNIT, 99 * UNIT
        thing.health, thing.damage, thing.speed = thing.health + 77, thing.damage + 77, 3
    for weapon in (it for it in game.weapons if it.number not in weapons):
        weapon.raise_frame = weapon.fire_frame = weapon.flash_frame = spoilt[0]
    other = replace(engine)
    vars(other)["definitions"] = game
    return other


def check_that_nothing_beyond_matters(engine, pairs, options):
    """Gives how many of the duels had a reach that is less than everything."""
    count = 0
    for a, b in pairs:
        setup = DuelJob(engine, a, b, options).setup()
        if engine.reach.key(setup).play is not None:
            other = spoilt_beyond(engine, engine.reach.reached(setup))
            assert fights(other, a, b, options) == fights(engine, a, b, options), (a, b)
            count += 1
    return count


def every_monster(engine):
    """Each with another weapon."""
    weapons, monsters = ([it.name for it in engine.entrants(r)] for r in ("weapon", "monster"))
    return [(weapons[n % len(weapons)], it) for n, it in enumerate(monsters)]


@compiled_only
@pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity"])
def test_nothing_beyond_a_stock_duels_reach_matters(rules):
    engine = painchance.load(rules=rules)._engine.including_all()
    pairs = [*every_monster(engine)[-16:], ("imp", "demon"), ("bfg", "boss-brain")]
    options = DuelOptions(skill=4, max_seconds=30, kill_all=True)
    assert check_that_nothing_beyond_matters(engine, pairs, options) == len(pairs)


@compiled_only
@pytest.mark.parametrize("name", ["mbf21-weapons", "mbf21-attacks", "mbf21-tracers"])
def test_nothing_beyond_a_patched_duels_reach_matters(name):
    engine = painchance.load(CASES / "doom" / f"deh-{name}" / "patch.deh")._engine
    options = DuelOptions(skill=5, max_seconds=15, player="skilled")
    assert check_that_nothing_beyond_matters(engine, every_monster(engine)[:10], options) > 5


def test_no_function_beyond_a_quake_duels_reach_is_run(tmp_path):
    engine, options = painchance.load(QUAKE / "progs.dat")._engine, DuelOptions(skill=1)
    data = (QUAKE / "progs.dat").read_bytes()
    [statements] = struct.unpack_from("<i", data, 8)
    for a, b in every_monster(engine)[:4]:
        reached = engine.reach.reached(DuelJob(engine, a, b, options).setup())
        spoilt = bytearray(data)
        for number, function in enumerate(engine.program.progs.functions):
            if number not in reached and function.first_statement > 0:
                struct.pack_into("<H", spoilt, statements + 8 * function.first_statement, 999)
        assert spoilt != data
        (tmp_path / "progs.dat").write_bytes(spoilt)
        other = painchance.load(tmp_path / "progs.dat")._engine
        assert fights(other, a, b, options) == fights(engine, a, b, options)


GUN = """
thingtype Dart : DoomImpShot {{ damage {damage} }}
frame S_ARGUMENTS {{ args {{ Dart }} }}
weapondelta {{ name RocketLauncher; states @"
Fire:
  MISG B 8 {fire}
  MISG B 8 A_GunFlash
  MISG B 8
  goto Ready
Flash:
  MISF A 3 {flash}
  MISF B 3
  stop
"@ }}
"""


@pytest.mark.parametrize(
    ("fire", "flash", "reached"),
    [
        ("A_Jump(128, 2)", "", set()),
        ("", "A_Jump(128, 1)", {"rocket"}),  # which counts from the frame in his hands
        ("A_PlayerThunk(MissileAttack, 0, S_ARGUMENTS)", "", {"rocket"}),
    ],
)
def test_an_edf_weapons_offsets_and_thunks(tmp_path, fire, flash, reached):
    def load(damage):
        return painchance.load(
            edf.write(tmp_path, GUN.format(damage=damage, fire=fire, flash=flash))
        )

    assert played_again(load, 3, 30, monsters="imp,demon") == reached
