"""Codepointers, by origin and then by family."""
