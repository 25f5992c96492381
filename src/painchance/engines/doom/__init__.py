"""Vanilla, Boom, MBF, MBF21 and Eternity: one simulator, steered by `Rules`."""
