"""`duel`: many fights, summed up."""
