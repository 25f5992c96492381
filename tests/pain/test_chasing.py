"""Every action that chases counts as one, wherever that matters."""

import pytest

import painchance

FLINCHER = """setdialect("ALFHEIM")
stdinclude("root.edf")
thingtype Flincher : DoomImp, 7001
{{
  painchance 256
  states
  @"
  Pain:
    TROO H 4
  Limp:
    TROO A 9 {}
    TROO A 9
    Loop
  "@
}}
"""


def load(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    return painchance.load(tmp_path / name)


def test_a_flinch_ends_at_sor1chase_as_at_chase(tmp_path):
    shares = []
    for action in ("A_Chase", "A_Sor1Chase"):
        game = load(tmp_path, f"{action}.edf", FLINCHER.format(action))
        assert game.pain("Flincher", trials=8).outcomes[0].seconds == pytest.approx(
            4 / 35, abs=0.001
        )
        duel = game.duel("pistol", "Flincher", trials=2, jobs=1, stance="pinned", max_seconds=9)
        shares.append(duel.pain_share.mean)
    assert shares[0] == shares[1] > 0


@pytest.mark.parametrize("action", ["A_Chase", "A_Hoof", "A_Metal", "A_BabyMetal"])
def test_in_zdoom_an_attack_is_over_when_the_monster_chases(tmp_path, action):
    states = f"Missile: TROO E 5 A_TroopAttack\nTROO A 3 {action}\nTROO A 3\nGoto See"
    game = load(tmp_path, "mod.dec", f"actor T : DoomImp {{ States {{\n{states} }} }}")
    assert {it.tics for it in game.show("T").attacks if "Missile" in it.label} == {5}
