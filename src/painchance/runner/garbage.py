"""The garbage collector, in processes that are ours. The API leaves a user's own as it is."""

import gc

_NEW_OBJECTS = 100_000  # between collections; Python's own figure is some hundreds or thousands


def collect_seldom() -> None:
    """Nearly all that loading a mod makes is kept, so searching it again and again is waste."""
    gc.set_threshold(_NEW_OBJECTS)
