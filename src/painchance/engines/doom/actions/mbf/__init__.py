"""The codepointers that MBF added."""
