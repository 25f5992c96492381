"""The checks that only DeHackEd and EDF need."""
