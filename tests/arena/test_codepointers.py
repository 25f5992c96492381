"""Each of the 178 codepointers in Eternity's reference of 2008, seen through the public API.

Every row is played three times: under both of Eternity's rule sets, where its effect must be seen,
and with the call left out, where it must not.
"""

import csv
from functools import partial

import pytest

import painchance
from painchance.formats.mapdata import MapThing
from tests.arena.bench import CRASH, FLASH, FULL, SEE, THERE, Row, Scene, X, Y, edf
from tests.arena.maps import PILLAR, write_maps
from tests.support import ROOT

gun = partial(Row, weapon=True)
close = partial(Row, far=50)
HOMING = "MissileAttack {}, homing, 0, 40, -1"  # forty degrees wide of the dummy
STRAIGHT = "MissileAttack {}, normal, 0, 0, -1"
CUBE_TARGET, TELEPORT_SPOT = MapThing(-500, 400, 0, 87), MapThing(-500, -500, 0, 7056)
HATCHLINGS = {"imp", "demon", "spectre", "cacodemon", "mancubus", "hell-knight", "arachnotron"}
HATCHLINGS |= {"pain-elemental", "revenant", "baron", "arch-vile"}


def run(tics, **command):
    return lambda s: s.arena.step(tics, **command)


def sound(name):
    return lambda s: s.sounds == [name]


def shoots(name, *fan):
    return lambda s: s.fan(name) == list(fan or [0])


def homes(name):
    return lambda s: s.one(name).tracer == s.dummy


def goes_to(frame):
    return lambda s: s.it.frame == frame


def counts(*values):
    return lambda s: s.it.counters[:3] == values


def bullets(count, name, ammo=1):
    return lambda s: s.dealt(5, 3, count) and (s.sounds, s.it.ammo) == ([name], 50 - ammo)


def refires(s):
    return s.it.tics == 1  # back in the first frame of its attack


def pillar(s):
    return s.arena.sectors[PILLAR]


def kill_dummy(s):
    s.arena.hurt(s.dummy, 10000)


def corpse(s):
    s.corpse = s.arena.spawn("zombieman", X + 40, Y + 10)
    s.arena.hurt(s.corpse, 20)
    s.arena.step(30)


def fire_bfg(s):
    s.other = s.arena.spawn("Dummy", 200, 300)
    s.arena.wield("bfg")
    s.arena.step(20)
    s.arena.step(fire=True)
    s.arena.step(60)


def burst_a_pod(s):
    s.arena.step(20)
    s.pods = s.it.counters[0]
    s.arena.hurt(s.arena.things[-1], 100)
    s.arena.step()


# fmt: off
WEAPONS = [
    gun("Light0", lambda s: s.it.light == 0, before=("Light2",)),
    gun("Light1", lambda s: s.it.light == 1),
    gun("Light2", lambda s: s.it.light == 2),
    gun("WeaponReady", refires),
    gun("Lower", lambda s: s.it.lowered > 5),
    gun("Raise", lambda s: 5 < s.it.lowered < 7, before=("Lower", "Lower")),
    gun("ReFire", refires),
    gun("CheckReload", lambda s: s.it.state == "Deselect", ("SubtractAmmo",), own="ammouse 30"),
    gun("GunFlash", lambda s: s.it.flash == FLASH and s.arena.player.frame == 155),
    gun("Punch", lambda s: s.dealt(2, 10) and s.sounds == ["punch"], far=50),
    gun("FirePistol", bullets(1, "pistol")),
    gun("FireShotgun", bullets(7, "shotgn"), far=50),
    gun("FireShotgun2", bullets(20, "dshtgn", ammo=2), far=50, own="ammouse 2"),
    gun("FireCGun", bullets(1, "chgun")),
    gun("FireMissile", lambda s: s.fan("rocket-missile") == [0] and s.it.ammo == 49),
    gun("Saw", lambda s: s.dealt(2, 10) and s.sounds == ["sawhit"], far=50),
    gun("FirePlasma", lambda s: s.fan("plasma-ball") == [0] and s.it.ammo == 49),
    gun("FireBFG", lambda s: s.fan("bfg-ball") == [0] and s.it.ammo == 10, own="ammouse 40"),
    gun("BFGsound", sound("bfg")),
    gun("OpenShotgun2", sound("dbopn")),
    gun("LoadShotgun2", sound("dbload")),
    gun("CloseShotgun2", lambda s: s.sounds == ["dbcls"] and refires(s)),
    gun("FireCustomBullets 2, 1, 4, 7, 1", lambda s: (s.hits, s.sounds) == ([7] * 4, ["shotgn"])),
    gun("FirePlayerMissile Dart, homing", homes("dart")),
    gun("CustomPlayerMelee 9, 1, 1, 1, 2", lambda s: (s.hits, s.sounds) == ([9], ["shotgn"]),
        far=50),
    gun("PlayerThunk CyberAttack, 1, -1, 1, 1",
        lambda s: s.one("rocket-missile").target == s.arena.player and s.it.ammo == 49),
    gun(f"WeaponCtrJump {THERE}, 4, 6, 1, 0", goes_to(THERE), ("WeaponSetCtr 1, 6",)),
    gun(f"WeaponCtrSwitch 1, {THERE}, 3, 1", lambda s: s.it.flash == THERE + 1,
        ("WeaponSetCtr 1, 1",)),
    gun("WeaponSetCtr 2, 9, 0", counts(0, 0, 9)),
    gun("WeaponCtrOp 0, 1, 2, 3", counts(6, 7, 42), ("WeaponSetCtr 0, 6", "WeaponSetCtr 1, 7")),
    gun("WeaponCopyCtr 0, 2", counts(6, 0, 6), ("WeaponSetCtr 0, 6",)),
    gun("PlayerStartScript 3, 1, 4, 5, 6", lambda s: s.scripts_run == [("level", 4, 5, 6)]),
]

BLASTS = [
    Row("BFGSpray", lambda s: len(s.hits) == s.made["bfg-spray"] > 0 and min(s.hits) >= 15,
        via=STRAIGHT),
    Row("BFG11KHit", lambda s: s.hits and min(s.hits) >= 20 and s.it.target.health < FULL - 30,
        via=STRAIGHT),
    gun("BouncingBFG", lambda s: s.made["bfg-ball"] == 2, stock="S_BFGLAND3", play=fire_bfg),
    Row("BFGBurst", lambda s: s.made["beta-plasma-3"] == 40, via=STRAIGHT),
    close("Mushroom", lambda s: s.hits[:1] == [98] and s.made["mancubus-fireball"] == 9,
          own="damage 8"),
    close("Nailbomb", lambda s: s.hits[:1] == [98] and set(s.hits[1:]) == {10}),
    close("Explode", lambda s: s.hits == [98]),
    close("Detonate", lambda s: s.hits == [40], own="damage 70"),
    close("HticExplode 3", lambda s: (s.hits, s.it.z, s.it.alpha) == ([98], 32, 1),
          own="translucency 32768"),
]

GENERAL = [
    Row("SetFlags 3, GHOST", lambda s: "GHOST" in s.it.flags),
    Row("UnSetFlags 2, REFLECTIVE", lambda s: "REFLECTIVE" not in s.it.flags,
        own="addflags REFLECTIVE"),
    Row("Fall", lambda s: "SOLID" not in s.it.flags),
    Row("Die", lambda s: (s.it.health, s.it.state) == (0, "Death")),
    Row("BrainScream", lambda s: s.made == {"rocket-missile": 65} and "bosdth" in s.sounds),
    Row("BrainExplode", lambda s: s.one("rocket-missile").frame in (799, 800), seeds=4),
    Row("SpawnFly", lambda s: s.made.keys() & HATCHLINGS and len(s.details("remove")) == 1,
        own="reactiontime 1", via=STRAIGHT),
    Row("SpawnSound", lambda s: {"boscub", "telept"} <= set(s.sounds) and s.made["spawn-fire"],
        own="reactiontime 1", via=STRAIGHT),
    Row("Fire", lambda s: round(s.it.x) == X + 200 - 24, via=HOMING),
    Row("StartFire", lambda s: round(s.it.x) == X + 200 - 24 and s.sounds == ["flamst"],
        via=HOMING),
    Row("FireCrackle", lambda s: round(s.it.x) == X + 200 - 24 and s.sounds == ["flame"],
        via=HOMING),
    Row("Spawn | 5001 30", lambda s: (s.one("token").x, s.one("token").z) == (X, 30)),
    Row("Turn | 45", lambda s: round(s.it.angle) == 135),
    Row("Face | 270", lambda s: round(s.it.angle) == 270),
    Row("LineEffect | 23 666", lambda s: s.details("line") == [23] and pillar(s).floor == 63,
        map="MAP07"),
    Row("Stop", lambda s: s.it.momentum == (0, 0, 0), via=STRAIGHT),
    Row("SteamSpawn Token, 0, 0, 0, 5", lambda s: round(s.one("token").y) == Y + 5),
    Row("SpawnGlitter Token, 16", lambda s: s.one("token").momentum == (0, 0, 2)),
    Row("AccelGlitter", lambda s: s.it.momentum[2] == 3, via="SpawnGlitter {}, 16"),
    Row(f"SpawnAbove Token, {THERE}, 70",
        lambda s: (s.one("token").z, s.one("token").frame) == (70, THERE)),
    Row("MummySoul", lambda s: s.one("golem-soul").momentum == (0, 0, 1)),
    Row("BlueSpark", lambda s: s.made == {"dsparil-spark": 2}),
    Row("GenWizard", lambda s: s.made["disciple"] == 1 and s.it.state == "Death",
        via="SpawnAbove {}, -1, 120"),
    Row("Sor2DthInit", lambda s: s.it.counters[0] == 7 and not s.dummy.alive),
    Row("Sor2DthLoop", lambda s: (s.it.counters[0], s.it.frame) == (6, 2374), ("SetCounter 0, 7",)),
    Row("PodPain", lambda s: s.made["pod-goo"] in (1, 2), seeds=4),
    Row("MakePod", lambda s: s.made == {"pod": 1} and s.it.counters[0] == 1, own="remflags SOLID"),
    Row("RemovePod", lambda s: (s.pods, s.it.counters[0]) == (1, 0), ("MakePod",),
        own="remflags SOLID", stock="S_POD_DIE1", play=burst_a_pod),
    Row("DripBlood", lambda s: s.made == {"heretic-blood": 1} and "LOGRAV" in s.things[0].flags),
]

SOUNDS = [
    Row("SkelWhoosh", lambda s: s.faces and s.sounds == ["skeswg"]),
    Row("FatRaise", lambda s: s.faces and s.sounds == ["manatk"]),
    Row("Sor1Pain", lambda s: s.it.counters[0] == 20 and s.sounds == ["dmpain"]),
    Row("PlaySound | 2 1",
        lambda s: [(it.detail, it.id) for it in s.events if it.kind == "sound"] == [("shotgn", 0)]),
    Row("Pain", sound("dmpain")),
    Row("Scream", sound("sgtdth")),
    Row("XScream", sound("slop")),
    Row("PlayerScream", sound("pldeth")),
    Row("BrainPain", sound("bospn")),
    Row("BrainAwake", sound("bossit")),
    Row("VileStart", sound("vilatk")),
    Row("AmbientThinker", lambda s: s.sounds == ["itemup"] and s.it.counters[0] == 10,
        ("SetCounter 0, -1",)),
]

WALKING = [
    Row("Look", lambda s: (s.it.target, s.it.frame, s.sounds) == (s.arena.player, SEE, ["sgtsit"]),
        ("Face | 225",)),
    Row("Chase", lambda s: s.walked),
    Row("VileChase", lambda s: s.corpse.health == 20 and s.it.frame == 266, prepare=corpse),
    Row("FaceTarget", lambda s: s.faces),
    Row("KeepChasing", lambda s: s.walked and s.it.angle == 90),
    Row("RandomWalk", lambda s: (s.it.x, s.it.y) != (X, Y), seeds=4),
    Row("Sor1Chase", lambda s: s.walked and (s.it.tics, s.it.counters[0]) == (97, 4),
        ("SetCounter 0, 5",)),
    Row("Metal", lambda s: s.walked and s.sounds == ["metal"]),
    Row("BabyMetal", lambda s: s.walked and s.sounds == ["bspwlk"]),
    Row("Hoof", lambda s: s.walked and s.sounds == ["hoof"]),
]

DOOM_ATTACKS = [
    close("PosAttack", lambda s: s.dealt(3, 5) and s.sounds == ["pistol"]),
    close("SPosAttack", lambda s: s.dealt(3, 5, hits=3) and s.sounds == ["shotgn"]),
    close("CPosAttack", lambda s: s.dealt(3, 5) and s.sounds == ["shotgn"]),
    Row("VileTarget", lambda s: s.one("arch-vile-fire").tracer == s.dummy),
    Row("VileAttack", lambda s: s.hits[:1] == [20] and s.dummy.momentum[2] == 10),
    close("SkelFist", lambda s: s.dealt(6, 10) and s.sounds == ["skepch"]),
    Row("SkelMissile", homes("revenant-missile")),
    Row("FatAttack1", shoots("mancubus-fireball", 0, 11)),
    Row("FatAttack2", shoots("mancubus-fireball", -22, 0)),
    Row("FatAttack3", shoots("mancubus-fireball", -6, 6)),
    close("TroopAttack", lambda s: s.dealt(3, 8) and s.sounds == ["claw"]),
    close("SargAttack", lambda s: s.dealt(4, 10)),
    Row("HeadAttack", shoots("cacodemon-fireball")),
    Row("BruisAttack", shoots("baron-fireball")),
    Row("SkullAttack", lambda s: "SKULLFLY" in s.it.flags and round(s.it.momentum[0]) == 20),
    Row("BspiAttack", shoots("arachnotron-plasma")),
    Row("CyberAttack", shoots("rocket-missile")),
    Row("PainAttack", lambda s: s.one("lost-soul").target == s.dummy),
    Row("BrainSpit", lambda s: s.one("spawn-cube").momentum[0] < -9 and "bospit" in s.sounds,
        map="MAP07"),
    Row("BetaSkullAttack", lambda s: s.dealt(3, 8) and s.sounds == ["sgtatk"]),
    close("Scratch | 17 2", lambda s: (s.hits, s.sounds) == ([17], ["shotgn"])),
    Row("MissileAttack Dart, homing, 10, 30, -1",
        lambda s: s.fan("dart") == [30] and (s.things[0].z, s.things[0].tracer) == (42, s.dummy)),
    Row("MissileSpread Dart, 3, 0, 40, -1", shoots("dart", -20, 0, 20)),
    Row("BulletAttack 2, 1, 3, 7, 1", lambda s: (s.hits, s.sounds) == ([7] * 3, ["shotgn"])),
    Row("ThingSummon DoomImp, 10, 0, 0, 0", lambda s: s.one("imp").y > Y + 60),
]

HERETIC_ATTACKS = [
    close("MummyAttack", lambda s: s.dealt(2, 8) and s.sounds == ["sgtatk", "ht_mumat2"]),
    Row("MummyAttack2", homes("golem-shot")),
    close("ClinkAttack", lambda s: s.dealt(1, 7, bonus=2)),
    Row("WizardAtk1", lambda s: s.faces and "GHOST" not in s.it.flags, own="addflags GHOST"),
    Row("WizardAtk2", lambda s: s.faces and "GHOST" in s.it.flags),
    Row("WizardAtk3", shoots("disciple-shot", -6, 0, 6)),
    Row("Srcr2Decide", lambda s: (s.it.x, s.it.y) == (-500, -500) and s.made["dsparil-tele-fade"],
        wound=FULL - 1, map="MAP07", seeds=3),
    Row("Srcr2Attack", shoots("dsparil-bolt"), seeds=3),
    Row("KnightAttack", shoots("knight-axe"), seeds=3),
    Row("BeastAttack", shoots("weredragon-shot")),
    Row("BeastPuff", lambda s: s.made == {"weredragon-smoke": 1}, seeds=3),
    Row("SnakeAttack", shoots("ophidian-shot-a")),
    Row("SnakeAttack2", shoots("ophidian-shot-b")),
    Row("Srcr1Attack", shoots("serpent-fireball", -4, 0, 4), wound=FULL // 2),
    Row("VolcanoBlast", lambda s: 1 <= s.made["volcano-ball"] <= 3),
    Row("VolcBallImpact", lambda s: s.fan("volcano-ball-small") == [-180, -90, 0, 90]
        and s.hits[:1] == [5], far=40, own="remflags SOLID"),
    close("MinotaurAtk1", lambda s: s.dealt(4, 8) and s.sounds == ["ht_stfpow"]),
    Row("MinotaurDecide", lambda s: round(s.it.momentum[0]) == 13 and s.it.counters[0] == 17,
        own="height 100.0", seeds=4),
    Row("MinotaurAtk2", shoots("maulotaur-shot", -6, -3, 0, 3, 6)),
    Row("MinotaurAtk3", shoots("maulotaur-floor-fire")),
    Row("MinotaurCharge", lambda s: s.made["heretic-phoenix-puff"] and s.it.counters[0] == 4,
        ("SetCounter 0, 5",)),
    Row("MntrFloorFire", lambda s: s.made["maulotaur-floor-flame"] and s.it.z == 0,
        via=STRAIGHT),
    Row("LichFire", lambda s: [it.counters[0] for it in s.all("lich-fire")] == [0, 2, 4, 6, 8, 10]),
    Row("LichWhirlwind", lambda s: s.one("lich-whirlwind").counters[:3] == (700, 50, 60)),
    close("LichAttack", lambda s: s.faces and s.dealt(6, 8)),
    Row("LichIceImpact", shoots("lich-ice-shard", *range(-180, 180, 45)), via=STRAIGHT),
    Row("LichFireGrow", lambda s: (s.it.z, s.it.counters[0]) == (9, 4), ("SetCounter 0, 5",)),
    Row("ImpChargeAtk", lambda s: "SKULLFLY" in s.it.flags and round(s.it.momentum[0]) == 12,
        seeds=12),
    close("ImpMeleeAtk", lambda s: s.dealt(1, 8, bonus=4)),
    Row("ImpMissileAtk", shoots("gargoyle-fireball")),
]

HOMERS = [
    Row("Tracer", lambda s: round(s.it.angle) == 23 and s.made["revenant-smoke"] == 1, via=HOMING,
        prepare=run(4)),
    Row("GenTracer", lambda s: round(s.it.angle) == 23 and len(s.things) == 1, via=HOMING),
    Row("HticTracer 5, 10", lambda s: round(s.it.angle) == 30, via=HOMING),
    Row("WhirlwindSeek", lambda s: s.it.counters[0] == 97 and s.it.angle < 30,
        ("SetCounter 0, 100",), via=HOMING),
    Row("CPosRefire", goes_to(SEE), play=lambda s: (kill_dummy(s), s.arena.step()), seeds=3),
    Row("SpidRefire", goes_to(SEE), play=lambda s: (kill_dummy(s), s.arena.step()), seeds=3),
]

DEATHS = [
    Row("PainDie", lambda s: s.made == {"lost-soul": 3} and "SOLID" not in s.it.flags),
    Row("KeenDie", lambda s: pillar(s).ceiling == 130 and "SOLID" not in s.it.flags, map="MAP07"),
    Row("BossDeath", lambda s: pillar(s).floor == 63, own="addflags MAP07BOSS1", map="MAP07"),
    Row("HticBossDeath", lambda s: pillar(s).floor == 63, own="addflags E1M8BOSS", map="E1M8"),
    Row("BrainDie", lambda s: s.arena.exit == "normal"),
    Row("KillChildren 0", lambda s: s.one("imp").health == 0,
        ("ThingSummon DoomImp, 10, 0, 0, 1",)),
    Row("SorcererRise", lambda s: s.one("dsparil").target == s.dummy and "SOLID" not in s.it.flags),
    Row("ImpDeath", lambda s: s.it.frame == CRASH and "FOOTCLIP" in s.it.flags,
        own="crashstate S_CRASH"),
    Row("ImpXDeath1", lambda s: s.it.counters[0] == 666 and "NOGRAVITY" in s.it.flags),
    Row("ImpXDeath2", lambda s: s.it.frame == CRASH and "NOGRAVITY" not in s.it.flags,
        own="crashstate S_CRASH; addflags NOGRAVITY"),
    Row("ImpExplode", lambda s: s.made == {"gargoyle-chunk-1": 1, "gargoyle-chunk-2": 1}),
    Row("PainNukeSpec", lambda s: s.made["lost-soul"] == 3 and s.it.frame == 719, cheat=True),
    Row("SorcNukeSpec", lambda s: s.it.frame == 2338 and "SOLID" not in s.it.flags, cheat=True),
]

SCRIPTING = [
    Row(f"RandomJump | {THERE} 256", goes_to(THERE)),
    Row(f"HealthJump {THERE}, 0, 600", goes_to(THERE), wound=500),
    Row(f"TargetJump {THERE}", goes_to(THERE)),
    Row(f"CounterJump {THERE}, 4, 6, 1", goes_to(THERE), ("SetCounter 1, 6",)),
    Row(f"CounterSwitch 1, {THERE}, 3", goes_to(THERE + 2), ("SetCounter 1, 2",)),
    Row("SetCounter 2, 9, 0", counts(0, 0, 9)),
    Row("CounterOp 0, 1, 2, 3", counts(6, 7, 42), ("SetCounter 0, 6", "SetCounter 1, 7")),
    Row("CopyCounter 0, 2", counts(6, 0, 6), ("SetCounter 0, 6",)),
    Row("SetTics 12", lambda s: s.it.tics == 12),
    Row("AproxDistance 1", counts(0, 200, 0)),
    Row("StartScript 3, 0, 1, 2, 3", lambda s: s.scripts_run == [("game", 1, 2, 3)]),
    Row("ShowMessage 5, 2",
        lambda s: [(it.detail, it.place) for it in s.events if it.place] == [("hello", "center")]),
]
# fmt: on

ROWS = WEAPONS + BLASTS + GENERAL + SOUNDS + WALKING + DOOM_ATTACKS + HERETIC_ATTACKS
ROWS += HOMERS + DEATHS + SCRIPTING
each_row = pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("codepointers")
    maps = write_maps(folder, [CUBE_TARGET, TELEPORT_SPOT])
    calls, games = [], {}

    def host(name):
        return {"Script3": lambda *numbers: calls.append((name, *numbers))}

    def play(row, rules, muted=False):
        if (rules, muted) not in games:
            path = folder / f"{rules}-{muted}.edf"
            path.write_text(edf(ROWS, muted), encoding="utf-8")
            hosts = {"game_scripts": host("game"), "level_scripts": host("level")}
            games[rules, muted] = painchance.load(
                maps, path, rules=rules, **(hosts if rules == "eternity-2008" else {})
            )
        return (Scene(games[rules, muted], row, seed, calls) for seed in range(row.seeds))

    return play


def test_the_table_has_each_of_the_178_once():
    path = ROOT / "tests/engines/doom/stock/eternity_tables/codepointers.tsv"
    listed = csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    assert sorted(row.name for row in ROWS) == sorted(it["name"] for it in listed)
    assert len(ROWS) == 178


@each_row
def test_its_effect_is_seen(scenes, row):
    assert any(row.sees(it) and not it.arena.unsupported for it in scenes(row, "eternity-2008"))


@each_row
def test_its_effect_is_seen_today(scenes, row):
    if row.name.endswith("StartScript"):  # Small has left the engine
        [scene] = scenes(row, "eternity")
        assert len(scene.arena.warnings) == 1
    else:
        assert any(row.sees(it) and not it.arena.unsupported for it in scenes(row, "eternity"))


@each_row
def test_without_the_call_it_is_not(scenes, row):
    assert not any(map(row.sees, scenes(row, "eternity-2008", muted=True)))
