"""The codepointers of Doom and Doom II."""
