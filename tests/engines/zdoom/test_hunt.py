"""`check --fight` finds the moment at which a script aborts."""

import json
import shlex
import sys

import pytest

import painchance
from painchance.cli.main import main
from tests.support import compiled_only

GUN = "class T : Pistol {{ Actor seen; States {{ {} }} }}"
IMP = "class T : DoomImp {{ {} }}"
AIM = "FTranslatedLineTarget t; AimLineAttack(angle, 999, t);"
# Each is sound in a plain duel. What is in angle brackets makes it sound at any time.
CASES = {
    "target removed in mid-attack": IMP.format(
        "States { Melee: Missile: TROO EF 4 A_FaceTarget;\n"
        "TROO G 4 { <if (target)> angle = AngleTo(target); } Goto See; }"
    ),
    "killed by a crusher": IMP.format(
        "override void Die(Actor source, Actor inflictor, int flags, Name how) {\n"
        "<if (source)> source.health += 1; Super.Die(source, inflictor, flags, how); }"
    ),
    "shooter removed": IMP.format(
        'States { Melee: Missile: TROO E 4 A_SpawnProjectile("Ball"); TROO F 4; Goto See; }'
    )
    + "class Ball : DoomImpBall { States { Spawn: BAL1 A 2\n"
    "{ <if (target)> angle = target.angle; } Loop; } }",
    "raised": IMP.format(
        "Array<int> lives; override void BeginPlay() { Super.BeginPlay(); lives.Push(1); } States {"
        "Death: TROO I 2 { lives.Clear(); } TROO M -1 A_NoBlocking; Stop; Raise: TROO M 2\n"
        "{ <if (lives.Size())> health = lives[0]; } Goto See; }"
    ),
    "alternate fire at nothing": GUN.format(
        f"AltFire: PISG A 4 {{ {AIM}\n<if (t.linetarget)> t.linetarget.health--; }} Goto Ready;"
    ),
    "reload": GUN.format(
        "Ready: PISG A 1 A_WeaponReady(WRF_ALLOWRELOAD); Loop; Reload: PISG A 4\n"
        "{ <if (invoker.seen)> invoker.seen.health--; } Goto Ready;"
    ),
    "dropped": "class T : Pistol { bool held; "
    "override void Tick() { Super.Tick(); held |= !!owner;\n"
    "if (held <&& owner>) angle = owner.angle; } }",
}


def hunt(tmp_path, text, name="T"):
    """With no duels, which would only repeat the first trial."""
    path = tmp_path / "mod.zs"
    path.write_text(f'version "4.10" {text}', encoding="utf-8")
    engine = painchance.load(path)._engine
    assert list(engine.compile_errors()) == []
    (found,) = [it for it in engine.hunts([]) if it.name == name]
    return found.play(0)


@pytest.mark.parametrize("case", CASES)
def test_an_abort_is_found_on_its_line(tmp_path, case):
    before, _, rest = CASES[case].replace("Array<int>", "Array[int]").partition("<")
    text = (before + rest.partition(">")[2]).replace("[int]", "<int>")
    caught = hunt(tmp_path, text).caught
    assert [(it.problem.code, it.problem.position.line) for it in caught] == [("vm-abort", 2)]


@pytest.mark.parametrize("case", ["target removed in mid-attack", "dropped"])
def test_a_guard_mends_it(tmp_path, case):
    hunted = hunt(tmp_path, CASES[case].replace("<", "").replace(">", ""))
    assert (hunted.caught, hunted.played) == ([], 5)


def test_a_minion_is_not_played_without_its_master(tmp_path):
    (tmp_path / "a.zs").write_text(
        'version "4.10" class Base : Demon {}\n'
        "class Minion : Base { override void Tick() { Super.Tick(); angle = master.angle; } }\n"
        "class Boss : Base replaces Demon { States { Melee:\n"
        'SARG E 9 A_SpawnItemEx("Minion", flags: SXF_SETMASTER); Goto See; } }\n'
        "class Rare : Demon {}"
        "class Dead : Demon replaces DeadDemon { override void PostBeginPlay() { A_Die(); } }"
        'class Dice : RandomSpawner replaces Spectre { Default { DropItem "Rare"; } }'
    )
    engine = painchance.load(tmp_path / "a.zs")._engine
    assert [it.name for it in engine.hunts([])] == ["Boss", "Rare", "Dead"]
    assert {it.b for it in engine.pairings()} == {"Boss", "Rare"}


def test_the_command_in_a_finding_shows_it_again(tmp_path, monkeypatch, capsys):
    path = tmp_path / "a.zs"
    text = (
        CASES["killed by a crusher"]
        .replace("<if (source)>", "")
        .replace("{ over", "{ Default { Health 5; } over")
    )
    path.write_text(f'version "4.10" {text}')
    (finding,) = painchance.load(path).check(fight=True, seed=3).findings
    assert (finding.code, finding.severity, finding.line) == ("vm-abort", "error", 2)
    assert f"T.Die at {path}:2" in finding.message
    monkeypatch.setattr(sys, "argv", [*shlex.split(finding.help.partition(": ")[2]), "--json"])
    with pytest.raises(SystemExit) as done:
        main()
    assert done.value.code == 1
    assert [it["path"] for it in json.loads(capsys.readouterr().out)["findings"]] == [finding.path]


@compiled_only
def test_a_loop_that_only_play_can_show(tmp_path):
    states = 'AltFire:\nPISG A 0 A_JumpIf(health > 0, "AltFire"); PISG A 4; Goto Ready;'
    caught = hunt(tmp_path, GUN.format(states)).caught
    assert [(it.problem.code, it.problem.position.line) for it in caught] == [("zero-tic-loop", 2)]
