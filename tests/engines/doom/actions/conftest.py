from functools import partial

import pytest

from tests.engines.doom.actions.rig import PainTrial


@pytest.fixture
def rig(tmp_path):
    return partial(PainTrial, tmp_path)
