"""The functions that DECORATE and ZScript states can call."""
