"""Where Quake's engines differ in a way that can change a fight."""

from typing import Final, final

from mypy_extensions import i64


@final
class Rules:
    """As they are made, those of the original engine."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.has_32_bit_floats = True  # which decides a tie between a think and a timer
        # Seconds before a removed entity's number is used again. A mod that still holds the number
        # then takes the new entity for the old: a missile passes through a shambler that "owns" it.
        self.reuse_delay = 0.5
        # What a missile hits is told of the touch, though the missile has removed itself. So a nail
        # ends the attack of a leaping fiend.
        self.removed_things_touch = True
        self.boxes_pass_points = True  # a monster can step onto a nail or a grenade
        self.new_entities_wait = False  # one with a number not used before misses its first frame
        self.long_frames: i64 = 3  # of 0.1 s, with which a level begins
        self.lands_on_entities = False  # what falls on a monster's head stands there
        self.touch_can_push_mover = False
        self.whole_degree_angles = True  # from vectoangles
        self.world_owns_the_ownerless = True  # so a trace that ignores `world` passes through them
        self.leaving_a_box_passes_walls = True
        self.survives_faults = False  # a missing or late precache, or a write to the world


def _quakespasm() -> Rules:
    rules = Rules("quakespasm")
    rules.new_entities_wait = True
    return rules


def _darkplaces() -> Rules:
    """With its own fixes of play switched off, as they are for Quake's game."""
    rules = Rules("darkplaces")
    rules.has_32_bit_floats = False
    rules.reuse_delay = 1.0
    rules.removed_things_touch = False
    rules.boxes_pass_points = False
    rules.long_frames = 2
    rules.lands_on_entities = True
    rules.touch_can_push_mover = True
    rules.whole_degree_angles = False
    rules.world_owns_the_ownerless = False
    rules.leaving_a_box_passes_walls = False
    rules.survives_faults = True
    return rules


ORIGINAL: Final = Rules("quake")
RULES: Final = {it.name: it for it in (ORIGINAL, _quakespasm(), _darkplaces())}
