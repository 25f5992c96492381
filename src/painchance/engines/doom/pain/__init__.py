"""`pain` for Doom, DeHackEd, EDF, DECORATE and ZScript monsters."""
