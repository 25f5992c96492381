"""ZScript's declarative part: classes, `Default` and `States`."""
