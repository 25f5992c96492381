"""The codepointers of Heretic's monsters, as Eternity has them."""
