"""What `pain` shares among the engines that roll for it: Doom, Eternity and ZDoom."""
