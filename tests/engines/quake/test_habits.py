"""What real mods do that Quake's own code does not."""

import re
import shutil

import pytest

import painchance
from painchance.report.pain.terminal import show_pain
from tests.engines.quake.mods import RELEASED
from tests.report.printing import printed
from tests.support import compile_quakec

MONSTER = """
float waits[2] = {1, 3};
.float next_pain;
void() reel1 = [101, any_run1] {};
void(entity attacker, float damage) wary_hurt =
{
	if (self.next_pain > time)
		return;
	self.next_pain = time + waits[skill > 0];
	reel1();
};
void() monster_wary = { self.th_pain = wary_hurt; Arrive(100); };
"""


@pytest.fixture(scope="module")
def wary(tmp_path_factory):
    folder = shutil.copytree(RELEASED.parent, tmp_path_factory.mktemp("mod"), dirs_exist_ok=True)
    with (folder / "monsters.qc").open("a", encoding="ascii") as file:
        file.write(MONSTER)
    game = (folder / "game.qc").read_text(encoding="ascii")
    game = game.replace("float damage) T_Damage", "float damage, float kind, float more) T_Damage")
    (folder / "game.qc").write_text(game.replace("self, 10)", "self, 10, 0, 0)"), encoding="ascii")
    compile_quakec(folder)
    return painchance.load(folder).pain("wary", skill=1, trials=16)


def test_a_cooldown_in_an_array_and_a_field_of_the_mods_own_is_shown(wary):
    assert re.search(r"reel1 +0.1 s +3 s +100%", printed(show_pain, wary))


def test_the_arguments_that_a_plain_hit_leaves_out_are_told_of(wary):
    assert any("T_Damage takes 6 arguments" in it for it in wary.because)
