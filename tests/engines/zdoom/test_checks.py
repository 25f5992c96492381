"""What `check` finds in ZScript's states, and the look-alikes that it must leave alone."""

import pytest

import painchance
from painchance.formats.wad import write_wad


def codes(tmp_path, text, **options):
    path = tmp_path / "mod.zs"
    path.write_text(f'version "4.10" {text}', encoding="utf-8")
    return [it.code for it in painchance.load(path).check(**options).findings]


def imp(states, members=""):
    return f"class T : DoomImp {{ {members} States {{ {states} }} }}"


def gun(states, members=""):
    return f"class T : Pistol {{ {members} States {{ {states} }} }}"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (imp("Pain: TROO A 0 { int n = 1; A_FaceTarget(); } Loop;"), "zero-tic-loop"),
        (
            imp("Pain: TROO A 5 Again();", 'State Again() { return FindState("Pain"); }'),
            "zero-tic-loop",
        ),
        (
            gun('Reload: PISG A 2 A_JumpIfInventory("Clip", 1, "Reload"); Goto Ready;'),
            "zero-tic-loop",
        ),
        (imp('Pain: TROO A 2 { return ResolveState("Flea"); } Goto See;'), "undefined-label"),
        (imp("Pain: TROO A 2 { health = health / 0; } Goto See;"), "zero-divisor"),
        (imp("Death: TROO A 2; TROO A 9 A_Look; Wait;"), "misplaced-ai"),
        (gun("Deselect: PISG A 1 Down(); Loop;", "action void Down() {}"), "weapon-never-lowered"),
    ],
)
def test_a_fault_is_found(tmp_path, text, code):
    assert codes(tmp_path, text) == [code]


@pytest.mark.parametrize(
    "text",
    [
        imp("Pain: TROO A 0 { tics = 2; } Loop;"),
        imp("Pain: TROO A 0 Leave(); Loop;", 'void Leave() { SetStateLabel("See"); }'),
        imp("Pain: TROO A 0 { return next; } Loop;", "State next;"),
        imp('Pain: TROO A 0 A_Jump(256, "See"); Stuck: TROO A 0; Loop;'),
        imp("Spawn: TROO A 0; Loop;", "override void PostBeginPlay() { Destroy(); }"),
        imp("Death: TROO A 2 { health = 9; } TROO A 9 A_Look; Wait;"),
        imp('Pain: TROO A 2 A_Jump(9, "Flee"); Goto See;')
        + "class U : T { States { Flee: TROO A 9; Goto See; } } class V : T {}",
        "class T : Actor abstract { States { Spawn: TNT1 A 0; Loop; } }",
        'class T : Actor { States { Spawn: TNT1 AAA 1 A_SpawnItemEx("Blood"); Stop; } }',
        gun("Deselect: PISG A 1 Down(); Loop;", "action void Down() { A_Lower(12); }"),
        gun(f"Deselect: PISG {'A' * 16} 0 A_Lower; PISG A 0; Wait;"),
        gun('Fire: PISG A 1 A_WeaponReady; PISG A 1 A_TakeInventory("T"); PISG A 0; Wait;'),
        gun(
            'Select: PISG A 0 A_Overlay(2, "Keys"); PISG A 1 A_Raise; Wait; '
            "Ready: PISG A 1; Loop; Keys: TNT1 A 1 A_WeaponReady; Loop;"
        ),
    ],
)
def test_what_only_looks_like_one_is_not(tmp_path, text):
    assert codes(tmp_path, text) == []


@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        ("TEXTURES.txt", 'Sprite "ABCDA0", 1, 1 {}', 0),
        ("TEXTURES.txt", '// Sprite "ABCDA0", 1, 1 {}\nSprite ABCDB0, 1, 1 {}', 1),
        ("MODELDEF", "Model T { FrameIndex ABCD A 0 0 }", 0),
        ("voxels/abcd.kvx", "x", 0),
    ],
)
def test_a_sprite_may_have_no_lump_of_its_own(tmp_path, name, text, count):
    mod = tmp_path / "mod"
    (mod / "voxels").mkdir(parents=True)
    (mod / "DECORATE").write_text("actor T { States { Spawn: ABCD A -1\nStop } }")
    (mod / name).write_text(text)
    (tmp_path / "game.wad").write_bytes(write_wad([("S_START", b""), ("S_END", b"")]))
    findings = painchance.load(mod).check(iwad=tmp_path / "game.wad").findings
    assert [it.code for it in findings] == ["missing-sprite"] * count
