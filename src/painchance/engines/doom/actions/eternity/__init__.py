"""The codepointers that Eternity added."""
