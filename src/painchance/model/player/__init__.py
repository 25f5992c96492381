"""The player who moves: one policy for every engine, in map units, tics and degrees."""
