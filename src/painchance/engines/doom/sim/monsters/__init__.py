"""How monsters find targets, walk and decide to attack."""
