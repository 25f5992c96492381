"""What GZDoom refuses in an actor. A comment marks each line with an error or a warning."""

import pytest

from tests.engines.zdoom import scripts
from tests.engines.zdoom.scripts import engine_library, library  # noqa: F401

ZSCRIPT = {
    "declarations": """
class A : Actor {
    int n; int8 small; double d; bool bTaken;
    property N: n;
    property N: d; // error
    property Lost: n, nowhere; // error
    property Prefix: n;
    flagdef One: n, 0;
    flagdef One: n, 1; // error
    flagdef Small: small, 0; // error
    flagdef Real: d, 0; // error
    flagdef Gone: nowhere, 0; // error
    flagdef Nothing: none, 0;
    flagdef Taken: n, 2;
    flagdef High: n, 40;
}
class B { int n;
    property N: n; // error
    flagdef One: n, 0;
}
class C { // error
    Default { Health 1; }
}
class D : Thinker { // error
    States { Spawn: TNT1 A 1; Stop; }
}
""",
    "members-named-like-flags": """
class A : Actor { bool bSolid; int bMissileMore; int w; flagdef Shootable: w, 0; }
class B : Actor { void bNoPain() {} }
class C : Actor { const bFloat = 1; }
""",
    "flags": """
class A : Actor { int n; flagdef Own: n, 3; Default {
    +SOLID; -Actor.SOLID; +A.Own; +self.Own; +NONETID;
    +SOLLID; // error
    +Own; // error
    +INCHASE; // error
    +Actor.FIREDAMAGE; // error
    +Inventory.QUIET; // error
    +A.Own.More; // error
    +LOWGRAVITY; // warning
    +FASTER; // warning
    +Actor.MISSILEMORE; // warning
} }
class B : Weapon { Default { +Weapon.NOAUTOFIRE; +Inventory.QUIET; +Weapon.NOLMS;
    +NOAUTOFIRE; // error
    +Inventory.NOAUTOFIRE; // error
    +Weapon.SOLID; // error
} }
""",
    "native-properties": """
class A : Actor { Default {
    Monster 1, 2; PainChance "Fire", 3; Translation "nonsense", "0:1=2:3"; DesignatedTeam 255;
    Helth 1; // error
    Game "Doom"; // error
    SpawnID 3; // error
    Inventory.Icon "X"; // error
    Inventory.Amount 1; // error
    A.B.C 1; // error
    Gravity; // error
    Gravity 1, 2; // error
    Gravity "x"; // error
    PainChance "Fire"; // error
    PainChance 'Fire', 3; // error
    PainChance 1, 2; // error
    Args 1, 2, 3, 4, 5, 6; // error
    Damage random(1, 8); // error
    Tag 5; // error
    Threshold -1; // error
    DefThreshold -1; // error
    FloatBobPhase 64; // error
    FloatBobFactor 0; // error
    Friction -0.5; // error
    RenderStyle "Glow"; // error
    RenderStyle "STYLE_Add";
    BounceType "Quake"; // error
    Translation 7; // error
    Translation 1, 2; // error
    StencilColor 255; // error
    DesignatedTeam 20; // error
    InfightingGroup -1; // error
    ProjectileGroup -1;
    ProjectileGroup -2; // error
    SplashGroup -1; // error
    DistanceCheck "no_such_variable"; // error
    VisibleToPlayerClass "Thinker"; // error
} }
class B : Inventory { Default {
    Skip_Super; // error
    Powerup.Duration 3; // error
    Powerup.Color "red"; // error
    Powerup.Type "PowerSpeed"; // error
} }
class C : PowerupGiver { Default {
    Powerup.Type "Speed"; // error
    Powerup.Type "Clip"; // error
    Powerup.Colormap 1, 2, 3, 4; // error
    Powerup.Color "none";
} }
class D : Weapon { Default {
    Weapon.BobStyle "Wild"; // error
    Weapon.AmmoType "Shotgun"; // error
} }
class E : PlayerPawn { Default {
    Player.Face "LONG"; // error
    Player.WeaponSlot 10, "Fist"; // error
    Player.WeaponSlot 1; // error
    Player.CrouchSprite "ABC"; // error
    Player.ClearColorSet -1; // error
    Player.ColorSet 0, "a", 1, 2, 3, 4; // error
    Player.HexenArmor 1, 2; // error
} }
""",
    "declared-properties": """
class A : Actor {
    int n; bool b; String s; Vector2 v; Actor other; Color c; class<Inventory> item;
    Function<play void(int)> f; FVector2 small;
    property Two: n, s; property B: b; property V: v; property Other: other;
    property C: c; property Item: item; property F: f; property Small: small;
    static void Fits(int n) {}
    static void Differs(double n) {}
    virtual void Changes() {}
    Default {
        A.Two 1, 'a'; self.B; A.V (1, 2); A.C "red"; A.C 255; A.Item "None"; A.F "A::Fits";
        Two 1, "a"; // error
        A.Two 1; // error
        A.Two 1, "a",
            3; // error
        A.Two "ab", "a"; // error
        A.V (1, 2, 3); // error
        A.V 1; // error
        A.Small (1, 2); // error
        A.Other null; // error
        A.Item "ZombieMan"; // error
        A.F "A::Differs"; // error
        A.F "A::Changes"; // error
        A.F "A::Missing"; // error
        A.F "Nowhere::Fits"; // error
        Health; // error
        Health n; // error
    }
}
""",
    "states": """
class A : Actor {
    action(Actor) void OnlyActors() {}
    States {
        Goto See; // error
        Stop; // error
        Wait; // error
    Spawn:
        Loop; // error
        TNT1 A 1 NoDelay;
        TNT1 A 1 NoDelay; // warning
        TNT1 A1 1; // error
        TNT1 A health; // error
        TNT1 A random(1, 2, 3); // error
        TNT1 A 1 A_Chace; // error
        TNT1 A 1 random(1, 2); // error
        TNT1 A 1 OnlyActors; // error
        TNT1 A 1 Thing_Remove(0);
        Goto Spawn + -1; // error
    }
    States(Monster) { // error
    }
}
""",
    "gotos": """
class A : Actor { // error
    States { Spawn: TNT1 A 1; Goto Nowhere+1; }
}
class B : Actor { // error
    States { Spawn: TNT1 A 1; Goto ZombieMan::See; }
}
class C : Actor { // error
    States { Spawn: TNT1 A 1; Goto Nobody::See; }
}
class D : Actor { // error
    States { Spawn: TNT1 A 1; Goto Thinker::See; }
}
class E : Actor { States { Spawn: TNT1 A 1;
    Goto Nowhere; // warning
} }
class F : Weapon { // error
    States { Ready: Select: Deselect: TNT1 A 1; Loop; }
}
class G : Weapon abstract { States { Ready: TNT1 A 1; Loop; } }
class H : Weapon { States { Reload: TNT1 A 1; Loop; } }
""",
    "uses": """
class A : Actor { States(Overlay) { Pain.Fire:
    TNT1 A 1; // error
    Stop;
} }
class B : Actor {
    States(Actor) { One: TNT1 A 1; Stop; }
    States { Two:
        TNT1 A 1; // error
        Goto One;
    }
}
class C : Pistol { States(Actor) { Hold:
    TNT1 A 1; // error
    Stop;
} }
class D : CustomInventory { States(Actor) { Use:
    TNT1 A 1; // error
    Stop;
} }
class E : Actor { States(Actor) { Use: Fire: TNT1 A 1; Stop; } }
""",
    "undefined-class": """
class A : Weapon { Default {
    Weapon.AmmoType "Nothing"; // error
} }
""",
    "undefined-class-that-is-no-actor": """
class A : Actor { class<Thinker> c; property C: c; Default { A.C "Nothing"; } }
""",
    "replaces": """
class A : Actor replaces Nobody {} // warning
class B : Actor replaces Thinker {} // warning
class C : Actor replaces C {}
""",
    "replaces-later": """
class A : Actor replaces B {} // error
class B : Actor {}
""",
    "last-label": """
class A : Actor { States { Spawn: TNT1 A 1; Stop;
    Other: // warning
} }
""",
    "goto-to-a-later-goto": """
class A : Actor { States { Spawn: TNT1 A 1; Stop;
    One: Goto Two; // warning
    Two: Goto Spawn;
    Three: Goto Two;
} }
""",
    "only-label": """
class A : Actor { States {
    See: // error
} }
""",
}

DECORATE = {
    "lenient": """
actor A : Weapon { +NOAUTOFIRE +QUIET +LOWGRAVITY Game Doom SpawnID 3
    Skip_Super // warning
}
actor B : PlayerPawn {
    Player.Face "LONG" // warning
}
actor C : MorphProjectile {
    MorphProjectile.MonsterClass "Nothing" // warning
}
actor D {
    DropItem "Nothing2" // warning
}
""",
    "game": """
actor A {
    Game Quake // error
}
""",
    "power-never-defined": """
actor A : PowerupGiver {
    Powerup.Type "Nothing" // error
}
""",
    "later-class-of-another-kind": """
actor A : Weapon { Weapon.AmmoType "Later" }
actor Later : Inventory {} // error
""",
    "later-class-wanted-as-two-kinds": """
actor A : Weapon { TeleFogSourceType "Later"
    Weapon.AmmoType "Later" // error
}
actor Later : Ammo {}
""",
    "goto": """
actor A { States { Spawn: TNT1 A 1
    Goto Nowhere+1
    }
} // error
""",
    "parent-label": """
actor A : ZombieMan {
    Death Parent XDeath + 1 // error
}
""",
}


def marked(text, word):
    return [at for at, line in enumerate(text.split("\n"), 1) if line.endswith(f"// {word}")]


def agree(log, text):
    assert sorted({it.position.line for it in log.errors}) == marked(text, "error")
    assert sorted({it.position.line for it in log.warnings}) == marked(text, "warning")
    assert all(it.fix for it in log.errors + log.warnings)


@pytest.mark.parametrize("name", ZSCRIPT)
def test_zscript(name, library):  # noqa: F811
    agree(scripts.load(ZSCRIPT[name], library=library).program.log, ZSCRIPT[name])


@pytest.mark.parametrize("name", DECORATE)
def test_decorate(name, library):  # noqa: F811
    agree(scripts.load(decorate=DECORATE[name], library=library).program.log, DECORATE[name])


@pytest.mark.parametrize(
    ("member", "meant"),
    [
        ("Default { +NOGRAVTY; }", "NOGRAVITY"),
        ("Default { +NOAUTOFIRE; }", "Weapon.NoAutoFire"),
        ("Default { Helth 1; }", "Health"),
        ("Default { AmmoUse 1; }", "Weapon.AmmoUse"),
        ('Default { Weapon.AmmoType "Clipp"; }', "Clip"),
        ("States { Hold: TNT1 A 1; Goto Redy; }", "Ready"),
        ("States { Hold: TNT1 A 1 A_Refiree; Stop; }", "A_ReFire"),
    ],
)
def test_an_unknown_name_gets_a_suggestion(member, meant):
    log = scripts.load(f"class A : Pistol {{ {member} }}").program.log
    (message,) = log.errors + log.warnings
    assert f" {meant.lower()}?" in message.fix.lower()


def test_the_built_in_library_does_not_judge_what_it_lacks():
    log = scripts.load(
        """
        class A : Ettin { States { Pain: TNT1 A 1; Goto Super::See+1; } }
        class B : SpectatorCamera { Default { SpectatorCamera.ChaseMode 1; } }
        class C : Ettin { Default { +SOLLID; } }
        """
    ).program.log
    assert [it.position.line for it in log.errors] == [4]
    assert {2, 3} <= {it.line for it in log.unjudged.values()}
