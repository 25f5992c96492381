"""The table of codes, under its old name."""

from painchance.results.codes import CODES, Code, look_up

__all__ = ["CODES", "Code", "look_up"]
