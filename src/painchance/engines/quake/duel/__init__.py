"""Setting a duel up, and its replay."""
