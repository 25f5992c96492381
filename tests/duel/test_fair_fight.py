"""The set-up decides no fight, and each measure counts only what a player means by it."""

import pytest

import painchance
from tests.duel.duels import faulty, patched, stock, trials_of
from tests.engines.zdoom.mods import load
from tests.support import compiled_only

FAMILIES = ("vanilla", "mbf21", "eternity", "gzdoom")


@compiled_only
@pytest.mark.parametrize("rules", FAMILIES)
def test_a_player_who_is_blown_away_walks_back(rules):
    assert 20 < stock(rules).duel("ssg", "cyberdemon", trials=30).shots.mean < 23


def test_a_player_who_is_not_pushed_far_takes_no_step():
    fight = trials_of("ssg", "zombieman").begin(0, keeps_commands=True)
    while fight.run():
        pass
    assert {(forward, side) for forward, side, _, _ in fight.player.commands[4:]} == {(0, 0)}


@compiled_only
def test_his_steps_are_in_the_exported_demo(tmp_path):
    result = stock().duel("ssg", "cyberdemon", trial=1, export=tmp_path / "fight")
    painchance.load().play(tmp_path / "fight", trace=tmp_path / "again.csv")
    assert result.wins.a == 1
    assert (tmp_path / "again.csv").read_bytes() == (tmp_path / "fight/trace.csv").read_bytes()


@compiled_only
def test_a_short_weapon_is_carried_after_a_monster_that_it_pushes_away():
    result = faulty("weapons", "gunner").duel("flamer", "gunner", trials=10, max_seconds=60)
    assert result.wins.a == 10 and 12 < result.seconds_to_kill.mean < 18


@compiled_only
@pytest.mark.parametrize("rules", ["zdoom", "gzdoom"])
def test_zdoom_has_the_same_room(rules):
    assert 5.5 < stock(rules).duel("ssg", "baron", trials=60).shots.mean < 7
    assert stock(rules).duel("pistol", "demon", trials=60).threat.mean > 10


@compiled_only
def test_the_families_agree_on_the_stock_game():
    """A sample of the cells. docs/engines/zdoom.md explains those that differ."""
    cells = {"weapons": "berserk,shotgun,ssg,chaingun,rocket,plasma", "trials": 60, "cache": False}
    cells["monsters"] = "imp,demon,cacodemon,baron,revenant"
    doom, zdoom = (stock(it).table(**cells).cells for it in ("mbf21", "gzdoom"))
    for one, other in zip(doom, zdoom, strict=True):
        assert 0.8 < other.duel.shots.mean / one.duel.shots.mean < 1.25, (one.weapon, one.monster)


def test_threat_leaves_out_the_players_own_splash():
    result = faulty("harmless").duel("rocket", "baron", trials=3)
    assert result.threat.max == 0 < result.self_damage.min
    assert result.self_damage == result.damage_taken


BOMBS = """
actor Post { Health 100 Radius 20 Height 56 Monster +DONTTHRUST }
actor Kamikaze : Post { Health 500 States {
    Spawn: TNT1 A 1 A_Look
        Loop
    See: TNT1 A 9 A_Explode(30, 512)
        Loop
} }
actor Bomblet { States { Spawn: TNT1 A 1
    TNT1 A 1 A_Explode(20, 512)
    Stop } }
actor Shell : Rocket replaces Rocket { States { Death: TNT1 A 1 A_SpawnItemEx("Bomblet")
    Stop } }
"""


def test_a_blast_is_counted_for_the_side_that_made_it(tmp_path):
    game = load(tmp_path, BOMBS)
    own, hostile = game.duel("rocket", "Post", trials=5), game.duel("pistol", "Kamikaze", trials=2)
    assert own.threat.max == 0 < own.self_damage.max
    assert hostile.self_damage.max == 0 < hostile.threat.min


def test_a_shield_is_not_stunlock():
    game = faulty("warden")
    result = game.duel("mag-shotgun", "warden", trials=3)
    assert 0 < result.pain_share.mean < 0.05
    assert game.pain("warden").outcome("Pain").seconds == pytest.approx(2 / 35, abs=0.001)


REACTIONS = {
    "TNT1 A 20": 24,
    "TNT1 A 20 A_FaceTarget": 24,
    'TNT1 A 20 A_CustomMissile("Gore")': 24,
    "TNT1 A 20 A_SetInvulnerable\nTNT1 A 0 A_UnsetInvulnerable": 4,
    "TNT1 A 20 ThrustThing(0, 1)": 4,
    'TNT1 A 20 A_CustomMissile("DoomImpBall")': 4,
    'TNT1 A 10 A_FaceTarget\nTNT1 A 10 A_CustomMissile("DoomImpBall")': 4,
}


@pytest.mark.parametrize(("after", "tics"), REACTIONS.items())
def test_pain_ends_with_the_monsters_next_move(tmp_path, after, tics):
    text = f"""actor Gore {{ Speed 1 States {{ Spawn: TNT1 A 2\nStop }} }}
        actor Odd : DoomImp {{ Health 1000 PainChance 256 States {{
        Pain: TNT1 A 4 A_Pain\n{after}\nGoto See }} }}
        actor Slow : Pistol {{ States {{
        Fire: TNT1 A 70 A_FireBullets(0, 0, 1, 100, "BulletPuff", FBF_NORANDOM)\nGoto Ready }} }}"""
    game = load(tmp_path, text)
    assert game.pain("Odd").outcome("Pain").seconds * 35 == pytest.approx(tics, abs=0.1)
    result = game.duel("Slow", "Odd", trial=0, stance="pinned")
    in_pain = result.pain_share.mean * result.tics_to_kill.mean / result.pains.mean
    assert in_pain == pytest.approx(tics, abs=1.1)  # the tic of the hit is the flinch's first


TAP = """actor Tap : Pistol { States {
    Fire: TNT1 A 4 A_FireBullets(0, 0, 1, 10, "BulletPuff", FBF_NORANDOM)
    Hold: TNT1 A 1
        TNT1 A 0 A_ReFire
        Goto Ready
} }"""


def test_a_semi_automatic_weapon_is_tapped_and_called_so(tmp_path):
    for result in (
        faulty("weapons").duel("tap-pistol", "imp", trial=0),
        load(tmp_path, TAP).duel("Tap", "imp", trial=0),
    ):
        assert result.tics_to_kill.mean < 12 * result.shots.mean
        assert ["semi-automatic" in it for it in result.notes] == [True]


@compiled_only
@pytest.mark.parametrize("rules", ["vanilla", "boom"])
@pytest.mark.parametrize(
    "sides", [("10xImp", "10xDemon"), ("cyberdemon", "30xImp"), ("9xImp+9xDemon", "5xCacodemon")]
)
def test_groups_fight_to_the_end(rules, sides):
    assert stock(rules).duel(*sides, trials=10).timeouts == 0


@compiled_only
def test_an_export_stops_where_a_port_could_not_follow(tmp_path):
    result = stock("boom").duel("10xImp", "10xDemon", trial=0, export=tmp_path / "fight")
    painchance.load().play(tmp_path / "fight", trace=tmp_path / "again.csv")
    assert (result.timeouts, result.kill_tic) == (0, None)
    assert (tmp_path / "again.csv").read_bytes() == (tmp_path / "fight/trace.csv").read_bytes()


STUBBORN = """
actor Post { Health 100 Radius 20 Height 56 Monster +DONTTHRUST }
actor Stone : Post { DamageFactor 0 }
actor Ghost : Post { -SHOOTABLE }
actor Troll : Post { States { Spawn: TNT1 A 1 HealThing(50)
    Loop } }
"""


@pytest.mark.parametrize(
    ("monster", "cause"), [("Stone", "immune"), ("Ghost", "shielded"), ("Troll", "heals")]
)
def test_a_monster_that_cannot_be_hurt_gets_a_cause(tmp_path, monster, cause):
    result = load(tmp_path, STUBBORN).duel("pistol", monster, trials=2, max_seconds=5)
    assert result.timeout_causes == {cause: 2}


def test_a_monster_that_cannot_be_reached_gets_a_cause(tmp_path):
    short = {"trials": 2, "max_seconds": 3}
    far = faulty("weapons").duel("flamer", "imp", stance="pinned", distance=600, **short)
    assert far.timeout_causes == stock().duel("fist", "keen", **short).timeout_causes
    assert far.timeout_causes == {"out-of-reach": 2}
    assert stock().duel("pistol", "baron", **short).timeout_causes == {"outlasts": 2}
    thin = patched(tmp_path, "Thing 35\nSpeed = 0\n").duel("plasma", "keen", **short)
    assert thin.timeout_causes == {"missed": 2}
