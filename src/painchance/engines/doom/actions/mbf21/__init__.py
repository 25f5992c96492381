"""The codepointers that MBF21 added."""
