"""The parts of a duel that run in every tic."""
