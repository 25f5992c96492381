"""DeHackEd patches of every generation, read as dsda-doom 0.29.0 reads them.

What the engine drops without a word becomes a Notice. What it refuses, what would corrupt its
memory, and what is plainly cut short or not a number raises InputError.
"""

from painchance.engines.doom.formats.dehacked.patch import apply_patches

__all__ = ["apply_patches"]
