"""ZScript's scanner and parser."""
