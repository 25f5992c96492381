"""Quake's skills, as the `skill` cvar numbers them."""

from painchance.model.skills import Skills

EASY, NORMAL, NIGHTMARE = 0, 1, 3
SKILLS = Skills(range(4), NORMAL, ("easy", "normal", "hard", "nightmare"))
