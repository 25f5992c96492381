"""Expressions and statements: first resolved and checked, then turned into instructions."""
