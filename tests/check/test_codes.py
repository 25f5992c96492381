"""Each code has a mod that fires it, on the line marked `<<`, and a near miss that does not.

`{a|b}` is `a` in the faulty mod and `b` in the near miss.
"""

import re
import zipfile

import pytest

import painchance
from painchance.diagnostics import Notice
from painchance.formats.wad import write_wad
from painchance.results.check import SEVERITIES
from painchance.results.codes import all_codes, of_notice


def pointer(frame, name, *fields):
    return "\n".join([f"Frame {frame}", *fields, "", "[CODEPTR]", f"FRAME {frame} = {name}"])


def edf(states, fields=""):
    lines = states.replace("; ", "\n")
    head = 'setdialect("ALFHEIM")\nstdinclude("root.edf")\n'
    return f'{head}thingtype T : Mobj, 7001\n{{\n{fields}\nstates\n@"\n{lines}\n"@\n}}'


def actor(states="Spawn:; TROO A -1; Stop", fields="", parent="DoomImp"):
    lines = states.replace("; ", "\n")
    return f"actor T : {parent} 7001\n{{\n{fields}\nStates\n{{\n{lines}\n}}\n}}"


def calls(*actions):
    return edf("; ".join(["Spawn:", "TROO A 1", *(f"TROO A 1 {it}" for it in actions), "Loop"]))


NEW = "Thing 200\nID # = 7001\nHit points = 9\nInitial frame = 1100\n"
IMP = "Thing 12\n"
# code, severity, text, and perhaps rules
CASES = [
    ("zero-tic-loop", "error", "Frame 455\nNext frame = 455<<\nDuration = {0|1}"),
    ("zero-tic-loop", "error", "Frame 10\nDuration = {0|1}<<"),
    (
        "zero-tic-loop",
        "error",
        pointer(455, "RandomJump", "Unknown 1 = 455<<", "Unknown 2 = {256|255}"),
    ),
    (
        "zero-tic-loop",
        "warning",
        pointer(
            455,
            "RandomJump",
            "Next frame = 455<<",
            "Duration = {0|1}",
            "Unknown 1 = 456",
            "Unknown 2 = 9",
        ),
    ),
    ("zero-tic-loop", "error", "Frame {10|12}\nDuration = 0<<"),  # Raise leaves its loop
    ("zero-tic-loop", "error", edf("Spawn:; TROO A 1; Spin:; TROO A {0|1}; Loop<<")),
    ("zero-tic-loop", "error", actor("Spawn:<<; TROO A {0|1} A_Look; Loop")),
    ("zero-tic-loop", "error", actor('Pain:<<; TROO A 5 A_Jump({256|255}, "Pain"); Goto See')),
    ("zero-tic-loop", "error", "Frame 455\nNext frame = 455<<\nDuration = {0|1}", "gzdoom"),
    ("endless-recursion", "error", "[CODEPTR]\nFRAME {444|445} = Look<<"),
    ("endless-recursion", "error", "[CODEPTR]\nFRAME {442|443} = Chase<<"),
    ("endless-recursion", "error", "[CODEPTR]\nFRAME {13|14} = ReFire<<"),
    ("endless-recursion", "error", "[CODEPTR]\nFRAME {17|13} = GunFlash<<"),
    ("endless-recursion", "error", "Weapon 1\nShooting frame = {12|21}<<"),
    (
        "endless-recursion",
        "error",
        pointer(455, "JumpIfHealthBelow", "Args1 = {455|454}<<", "Args2 = 9"),
    ),
    (
        "endless-spawning",
        "error",
        NEW + "\n" + pointer(1100, "Spawn", "Duration = 1", "Unknown 1 = {200|38}<<"),
    ),
    ("weapon-pointer-on-thing", "error", "[CODEPTR]\nFRAME 454 = {FirePistol|PosAttack}<<"),
    (
        "weapon-pointer-on-thing",
        "error",
        "Thing {12|31}\nInjury frame = 13<<",
    ),  # a barrel never flinches
    ("weapon-pointer-on-thing", "warning", calls("{A_ReFire|A_Pain}<<")),
    ("compile-error", "error", actor("Pain:; TROO A 1 {A_ReFire|A_Pain}<<; Goto See")),
    ("thing-pointer-on-weapon", "error", "[CODEPTR]\nFRAME 14 = {PosAttack|FireShotgun}<<"),
    ("undefined-frame", "error", "Frame 455\nNext frame = {9999|444}<<"),
    ("undefined-frame", "error", "Frame 455\nNext frame = -1<<\nDuration = {1|-1}"),
    ("undefined-frame", "error", "[CODEPTR]\nFRAME 14 = {FireCGun|FirePistol}<<"),
    (
        "undefined-frame",
        "warning",
        "Frame 455\nNext frame = {1101|1100}<<\n\nFrame 1100\nDuration = 1",
    ),
    ("undefined-frame", "warning", "Pointer 0 (Frame 455)\nCodep Frame = {1760|176}<<"),
    ("undefined-thing", "error", pointer(455, "SpawnObject", "Args1 = {-1|38}<<")),
    ("undefined-thing", "warning", IMP + "Dropped item = {999|64}<<"),
    ("undefined-thing", "error", calls("A_SpawnEx({Nobody|DoomImp})<<")),
    (
        "undefined-thing",
        "warning",
        actor('Pain:; TROO A 1 A_SpawnItemEx("{Nobody|Clip}")<<; Goto See'),
    ),
    ("undefined-sound", "warning", IMP + "Pain sound = {4000|500}<<"),
    ("undefined-label", "warning", calls("A_Jump(9, {Melee|Spawn})<<")),
    ("undefined-label", "warning", actor('Pain:; TROO A 1 A_Jump(9, "{Flee|See}")<<; Goto See')),
    ("zero-mass", "error", IMP + "Mass = {0|1}<<"),
    ("zero-mass", "error", "Thing {12|32}\nMass = 0<<"),
    ("zero-mass", "warning", NEW + "ID # = -1\nBits = SHOOTABLE\nMass = {0|1}<<"),
    ("zero-mass", "error", edf("Spawn:; TROO A -1; Stop", "flags SHOOTABLE\nmass {0|1}<<")),
    ("zero-dice", "error", pointer(14, "WeaponMeleeAttack", "Args2 = {0|1}<<")),
    (
        "zero-speed",
        "error",
        "Thing {32|34}\nSpeed = 0<<\n\nThing 22\nFar attack frame = 0\n\nThing 26\nID # = -1",
    ),
    (
        "zero-divisor",
        "error",
        calls("A_SetCounter({0|1}, 5, assign)", "A_CounterOp(0, 1, 2, div)<<"),
    ),
    ("zero-divisor", "error", actor("Pain:; TROO A 1 A_Explode(health / {0|2})<<; Goto See")),
    ("pain-without-frame", "error", IMP + "Injury frame = 0<<\nPain chance = {1|0}"),
    ("pain-without-frame", "note", actor(fields="PainChance {9|0}<<", parent="Actor")),
    ("player-removed", "error", "Frame 157\nNext frame = {0|149}<<"),
    ("bad-pickup", "error", "Thing 64\nInitial frame = {442|871}<<"),
    ("bad-pickup", "error", IMP + "Bits = SOLID+SHOOTABLE+{PICKUP|FLOAT}<<"),
    ("weapon-never-ready", "error", "Frame 16\nNext frame = {0|10}<<"),
    ("weapon-never-ready", "error", actor("Fire:; PISG A 4<<; {Loop|Goto Ready}", parent="Pistol")),
    ("weapon-never-raised", "error", "[CODEPTR]\nFRAME 12 = {NULL|Raise}<<"),
    ("weapon-never-lowered", "error", "[CODEPTR]\nFRAME 11 = {NULL|Lower}<<"),
    ("argument-range", "error", pointer(455, "LineEffect", "Unknown 1 = {0|2}<<")),
    (
        "argument-range",
        "warning",
        pointer(455, "JumpIfTargetCloser", "Args1 = 444", "Args2 = {64|4194304}<<"),
    ),
    (
        "argument-range",
        "warning",
        calls("A_SetCounter(3, 1, assign)<<").replace("(3", "({3|2}"),
        "eternity-2008",
    ),
    ("argument-range", "error", pointer(14, "WeaponBulletAttack", "Args3 = {458752|7}<<")),
    ("undefined-thing", "error", pointer(454, "MonsterProjectile", "Args1 = {999|32}<<")),
    ("zero-speed", "error", "Thing 32\nFast speed = {0|655360}<<"),
    (
        "zero-speed",
        "error",
        "Thing 200\nInitial frame = 316\nBits = MISSILE\nSpeed = {0|65536}<<\n\n"
        + pointer(454, "SpawnObject", "Args1 = 200"),
    ),
    (
        "endless-recursion",
        "error",
        "Weapon 1\nShooting frame = 13<<\n\n"
        + pointer(13, "CheckAmmo", "Args1 = 10", "Args2 = {2|1}"),
    ),
    (
        "endless-spawning",
        "error",
        pointer(100, "SpawnObject", "Args1 = {32|38}<<", "Args6 = 655360")
        + "\n\n"
        + pointer(101, "SpawnObject", "Args1 = 32", "Args6 = -655360"),
    ),
    ("bad-pickup", "error", pointer(455, "AddFlags", "Args1 = {1|2}")),
    ("bad-pickup", "error", pointer(455, "AddFlags", "Args1 = {2048|2}")),
    ("no-shooter", "error", "Thing 31\nBits = SOLID+SHOOTABLE{+BOUNCES|}<<"),
    ("no-shooter", "error", calls("{A_FindTracer|A_Pain}<<")),
    ("no-shooter", "error", "[CODEPTR]\nFRAME 806 = FindTracer\nFRAME 807 = {Fire|Pain}<<"),
    (
        "zero-tic-loop",
        "error",
        actor('Pain:; TROO A {0|1}; TROO A 2 A_JumpIfCloser(99, "Pain")<<; Goto See'),
    ),
    (
        "endless-spawning",
        "error",
        actor('Spawn:; PUFF A 4; PUFF A 4 A_SpawnItemEx("T")<<; {Loop|Stop}', "", "Actor"),
    ),
    ("missile-too-fast", "warning", "Thing 32\nFast speed = {2031616|1966080}<<"),
    ("missile-in-blockmap", "warning", "Thing 32\nBits = {67072|67088}<<", "vanilla"),
    ("things-pile-up", "warning", "Thing 32\nBits = MISSILE+NOGRAVITY{+NOCLIP|}<<"),
    ("wrong-units", "warning", "Thing 32\nSpeed = {10|655360}<<"),
    ("wrong-units", "warning", IMP + "Speed = {524288|8}<<"),
    ("wrong-units", "warning", IMP + "Width = {20|1310720}<<"),
    ("spawn-action", "warning", "[CODEPTR]\nFRAME {93|94} = Explode<<"),
    (
        "spawn-action",
        "warning",
        actor("Spawn:; MISL B 4 {|NoDelay }A_Explode<<; Stop", "", "Actor"),
    ),
    ("compile-error", "error", actor(fields="+{NOGRAVTY|NOGRAVITY}<<")),
    ("compile-error", "error", actor(fields="{Helth|Health} 9<<")),
    ("compile-error", "error", actor("Pain:; TROO A 1 {A_FaceTargt|A_Wander}<<; Goto See")),
    ("frozen-at-spawn", "warning", "Frame 442\nDuration = {0|1}<<"),
    ("misplaced-ai", "warning", "[CODEPTR]\nFRAME {459|453} = Chase<<"),
    ("misplaced-ai", "warning", IMP + "First moving frame = {0|445}<<"),
    ("counter-clash", "warning", calls("A_Sor1Chase", "{A_MinotaurCharge|A_Sor1Pain}<<")),
    ("pain-flags-cancel", "warning", actor(fields="{+NOPAIN|}\nPainChance 9<<")),
    ("pain-flags-cancel", "warning", actor(fields="{+PAINLESS|}\n+FORCEPAIN<<", parent="Rocket")),
    ("compile-error", "error", "actor T : {Nobody|DoomImp}<<\n{\n}"),
    ("port-lacks", "warning", IMP + "{Fast speed|Speed} = 9<<", "mbf"),
    ("port-lacks", "error", "Frame {967|966}<<\nDuration = 1", "vanilla"),
    ("old-ports", "warning", pointer(455, "AddFlags<<", "Args1 = {16|32}")),
    ("old-ports", "warning", pointer(455, "LineEffect<<", "Unknown 1 = {23|60}")),
    ("old-ports", "warning", "Frame 16\nNext frame = {11|10}<<"),
    ("old-ports", "note", IMP + "Death frame = {1078|1085}<<\n\nFrame 1085\nDuration = 1"),
    ("old-ports", "note", "Weapon 7\n{Ammo type|Firing frame} = 3<<", "vanilla"),
    ("id24", "warning", IMP + "{Respawn dice|Mass} = 9<<"),
    ("id24-only", "error", "Doom version = 2024\n\nWeapon {9|8}<<\nAmmo type = 1"),
    ("no-homing", "note", "[CODEPTR]\nFRAME 317 = {NULL|Tracer}\nFRAME 316 = NULL<<"),
    (
        "unreachable-frame",
        "note",
        "Frame 1100<<\nDuration = 1\n\nFrame 455\nNext frame = {456|1100}",
    ),
    ("ports-disagree", "note", "Pointer {1|0} (Frame 1)<<\nCodep Frame = 1"),
    ("block-lost", "warning", IMP + "Mass = 9\n{|\n}Thing 13<<\nMass = 8"),
    ("block-ignored", "warning", "Frame {-1|1}<<\nDuration = 1"),
    ("pointer-lost", "warning", "[CODEPTR]\n{# why\n|}FRAME 454 = HeadAttack"),
    ("line-ignored", "warning", IMP + "{\n|}Mass = 9"),
    ("key-spacing", "warning", IMP + "Speed{| }= 9<<"),
    ("unknown-field", "warning", IMP + "{Weight|Mass} = 9<<"),
    ("unknown-flag", "warning", IMP + "Bits = SOLID+{FLOATY|FLOAT}<<"),
    ("unknown-pointer", "warning", "[CODEPTR]\nFRAME 454 = {A_|}HeadAttack<<"),
    ("unknown-name", "warning", calls("A_PlaySoundEx({nothing|pistol})<<")),
    ("flag-in-comment", "warning", IMP + "Bits = SOLID{ # not FLOAT|}<<"),
    ("value-cut", "warning", IMP + "Speed = 1{.5|}<<"),
    ("value-octal", "warning", IMP + "Mass = {0|}10<<"),
    ("value-ignored", "warning", "Misc 0\nMonsters Infight = {1|221}<<"),
    ("pointer-inactive", "error", "[CODEPTR]\nFRAME 454 = {Die|Fall}<<", "boom"),
    ("empty-ammo-type", "warning", "Weapon 1\nAmmo type = {4|3}<<"),
    ("text-form", "warning", "{\ufeff|}Thing 12\nMass = 9"),
    (
        "cmp-runs-on",
        "warning",
        'stdinclude("root.edf")\nframe S_X { cmp = "TROO¦A¦F¦1¦Jump(1){⟩|¦}S_X" }',
    ),
    ("needs-heretic", "warning", "disable(HERETIC)\n" + calls("{A_WizardAtk3|A_Pain}<<")),
    ("compile-error", "error", '{#include "gone.txt"|}<<\n' + actor()),
    ("missing-state", "warning", actor("Pain:; TROO A 1; Goto {Flee|See}<<")),
    ("compile-error", "error", 'version "4.0"\nclass T : Actor {}\nextend class {U|T} {}<<'),
    ("compile-warning", "warning", actor(fields='DropItem "{Clipp|Clip}"<<')),
    ("class-redefined", "warning", "actor {DoomImp|T}<<\n{\n}"),
    ("no-patch", "note", "# a patch\n{|Thing 12\nMass = 9}"),
    ("name-taken", "note", calls().replace("T : Mobj", "{Imp|T} : Mobj")),
    ("unsupported", "note", calls("{A_FireMacePL1|A_Pain}<<")),
]
TESTED_BELOW = {
    "two-candidates",
    "patch-conflict",
    "include-ignored",
    "text-after-end",
    "not-read",
    "load-notice",
}
TESTED_WITH_FIGHTS = {"fight-fault", "fight-skipped", "fight-pile", "cannot-be-killed"}
TESTED_WITH_FIGHTS |= {"load-error", "missing-sprite"}  # see tests/faults/test_check.py
TESTED_WITH_FIGHTS |= {"vm-abort"}  # see tests/engines/zdoom/test_hunt.py


def variant(text, which):
    chosen = re.sub(r"\{([^{}|]*)\|([^{}|]*)\}", lambda it: it[which], text)
    return chosen.replace("¦", "|").replace("⟩", "}") + "\n"


def findings(code, *paths, rules=None):
    return [it for it in painchance.load(*paths, rules=rules).check().findings if it.code == code]


@pytest.mark.parametrize("case", CASES, ids=[it[0] for it in CASES])
def test_fires_and_near_miss(case, tmp_path):
    code, severity, text, *rules = case
    path, rules = tmp_path / "mod.txt", next(iter(rules), None)
    faulty = variant(text, 1)
    path.write_text(faulty.replace("<<", ""), encoding="utf-8")
    fired = findings(code, path, rules=rules)
    assert [it.severity for it in fired] == [severity]
    assert SEVERITIES.index(severity) >= SEVERITIES.index(all_codes()[code].severity)
    if "<<" in faulty:
        line = faulty.partition("<<")[0].count("\n")
        assert fired[0].line == line + 1
        assert fired[0].source == faulty.split("\n")[line].replace("<<", "")
    path.write_text(variant(text, 2).replace("<<", ""), encoding="utf-8")
    assert findings(code, path, rules=rules) == []


def test_patches_conflict_only_over_one_field(tmp_path):
    for name, field in {"a": "Mass = 1", "b": "Mass = 2", "c": "Mass = 1\nSpeed = 2"}.items():
        (tmp_path / name).write_text(f"Thing 12\n{field}\n")
    (clash,) = findings("patch-conflict", tmp_path / "a", tmp_path / "b")
    assert (clash.file, clash.line) == (str(tmp_path / "b"), 2)
    assert f"from 1 ({tmp_path / 'a'}:2) to 2" in clash.message
    assert findings("patch-conflict", tmp_path / "a", tmp_path / "c") == []


@pytest.mark.parametrize(
    ("code", "tail"), [("include-ignored", b"INCLUDE a.deh\n"), ("text-after-end", b"\0Thing 1\n")]
)
def test_what_a_lump_drops(code, tail, tmp_path):
    for given in (tail, b""):
        (tmp_path / "a.wad").write_bytes(
            write_wad([("DEHACKED", b"Thing 12\nMass = 9\n\n" + given)])
        )
        assert len(findings(code, tmp_path / "a.wad")) == bool(given)


def test_patch_in_a_subfolder_is_not_read(tmp_path):
    for name, count in (("old/b.deh", 1), ("b.deh", 0)):
        with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
            archive.writestr("a.deh", "Thing 12\nMass = 9\n")
            archive.writestr(name, "Thing 13\nMass = 9\n")
        assert len(findings("not-read", tmp_path / "a.zip")) == count


def test_two_versions_in_a_folder(tmp_path):
    for name, count in (("a.deh", 0), ("a-v2.deh", 1)):
        (tmp_path / name).write_text("Thing 12\nMass = 9\n")
        assert len(findings("two-candidates", tmp_path)) == count


def test_a_notice_with_no_code_of_its_own_is_kept():
    assert of_notice(Notice("novel", "text")).code == "load-notice"
    assert of_notice(Notice("value-cut", "text")).code == "value-cut"


TESTED_ELSEWHERE = {
    *("map-error", "map-not-read", "map-format", "no-player-start", "unknown-thing"),
    *("stuck-thing", "thing-outside", "monster-trapped", "missing-key", "missing-destination"),
    *("missing-boss", "missing-sound", "stale-build"),
}


def test_every_code_is_tested():
    """Quake's are in test_quake.py, and those of maps and sounds in test_map*.py."""
    others = {name for name, it in all_codes().items() if not it.family}
    assert {it[0] for it in CASES} | TESTED_BELOW | TESTED_WITH_FIGHTS | TESTED_ELSEWHERE == others


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "mod.deh",
            "Doom version = 2021\n\nWeapon 1\nBobbing frame = 1100\n\n"
            + pointer(1100, "CloseShotgun2", "Duration = 1"),
        ),
        ("mod.dec", "actor T : Pistol { States {\nReady: PISG A 1 A_CloseShotgun2\nLoop } }"),
    ],
)
def test_a_weapon_can_fire_from_ready_frames_that_only_refire(tmp_path, name, text):
    for action, is_stuck in (("CloseShotgun2", False), ("ReFire", False), ("Light0", True)):
        (tmp_path / name).write_text(text.replace("CloseShotgun2", action))
        codes = {it.code for it in painchance.load(tmp_path / name).check().findings}
        assert ("weapon-never-ready" in codes) == is_stuck, action
