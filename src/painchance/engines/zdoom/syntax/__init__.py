"""ZScript and DECORATE, read into one tree."""
