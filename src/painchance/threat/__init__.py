"""`threat`: what a monster deals to each kind of player, and what a flinch is worth."""
