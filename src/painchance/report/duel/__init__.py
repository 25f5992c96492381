"""Reports of single fights: `duel` and `play`."""
