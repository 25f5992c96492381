"""`pain` for Doom's, DeHackEd's and EDF's monsters."""
