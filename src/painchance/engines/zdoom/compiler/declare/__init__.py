"""Declarations: everything in a ZScript lump but code, defaults and states."""
