"""What derives from the codepointers' declarations."""

import pytest

from painchance.engines.doom.actions import registry
from painchance.engines.doom.actions.eternity import flag_names
from painchance.engines.doom.eternity_defs import FLAG_FIELDS
from painchance.engines.doom.sim.ids import flags
from tools.docs import codepointers

# Two of Eternity's names are taken by a weapon's flag and by Doom's unused one.
RENAMED = {"NOTHRUST": "UNCARRIED", "3DDECORATION": "DECORATION3D", "SLIDE": "SLIDES"}


def test_the_page_lists_every_codepointer_of_the_doom_ports():
    page = codepointers.render()
    specs = [pointer.spec for pointer in registry.pointers()]
    assert [it.name for it in specs if it.origin != "zdoom" and f"| {it.name} |" not in page] == []


def test_no_two_arguments_share_a_name_or_a_slot():
    for pointer in registry.pointers():
        declared = pointer.spec.arguments + pointer.spec.extras
        assert len({it.name for it in declared}) == len(declared), pointer.spec.name
        assert len({it.slot for it in declared}) == len(declared), pointer.spec.name


@pytest.mark.parametrize("field", range(5))
def test_eternitys_flags_land_on_the_simulators_bits(field):
    for name in FLAG_FIELDS[field]:
        fields = flag_names.parse(name)
        words = flag_names.to_words(fields)
        assert sum(words) == getattr(flags, RENAMED.get(name, name)), name
        assert flag_names.to_fields(*words) == fields
