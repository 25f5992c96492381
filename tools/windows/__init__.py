"""Trying painchance on Windows' Python, under Wine (docs/dev/tools.md)."""
