"""Reports that compare many fights: `table`, `diff`, `threat`, `tune` and a sweep."""
