"""DECOHack sources and DoomMake projects. Nothing is compiled: the built patch is what is read."""
