"""The natives of the language itself, and those of the library that need no world."""
