"""A mod's balance, from many duels: its table, its differences, curves and tuned values."""
