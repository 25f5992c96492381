"""The parsers of DECORATE and ZScript."""
