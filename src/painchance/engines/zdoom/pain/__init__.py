"""`pain` for DECORATE and ZScript monsters."""
