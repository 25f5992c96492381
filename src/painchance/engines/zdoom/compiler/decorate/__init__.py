"""DECORATE's definitions, made into classes one by one as they are read."""
