"""`check` on Freedoom's maps, against dsda-doom."""

import pytest

from tests.support import need_engine
from tools.reference.dsda import map_errors, map_faults, map_trials


@pytest.fixture(scope="module")
def freedoom():
    need_engine()
    return map_trials.MapSet("freedoom2.wad")


def test_the_engine_confirms_freedooms_errors(freedoom):
    tried = list(map_errors.tried("freedoom2.wad", None, ("error",), 10))
    assert [(it.code, it.map, answer) for it, answer in tried] == [("stuck-thing", "MAP24", True)]


def test_the_experiments_pass_a_sound_map(freedoom):
    scene = freedoom.scene("MAP02")
    imp = next(
        n for n, it in enumerate(scene.things) if it.editor_number == 3001 and it.options & 4
    )
    door = next(n for n, it in enumerate(scene.lines) if it.special in (26, 27, 28, 32, 33, 34))
    assert not map_trials.is_stuck(scene, imp, 4, alone=False)
    assert map_trials.is_locked(scene, door, 4) is False


@pytest.mark.parametrize(
    "planter", [it for it in map_faults.PLANTERS if it is not map_faults.too_large]
)
def test_a_planted_fault_is_found(freedoom, planter):
    """The search for a closet takes too long for a test."""
    ((_, what, severity),) = map_faults.run([freedoom], [planter], 1, seed=1)
    assert severity is not None, what
