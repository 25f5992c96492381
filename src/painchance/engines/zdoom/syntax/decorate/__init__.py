"""DECORATE's words, expressions and states, read into the same tree as ZScript."""
