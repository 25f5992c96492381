"""DeHackEd patches of every generation, read as dsda-doom 0.25.6 reads them.

What the engine drops without a word becomes a Notice. What it refuses, what would corrupt its
memory, and what is plainly cut short or not a number raises InputError.
"""

from painchance.formats.dehacked.includes import Patch, gather_includes
from painchance.formats.dehacked.patch import apply_patches

__all__ = ["Patch", "apply_patches", "gather_includes"]
