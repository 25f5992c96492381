"""Items: how they are picked up, carried, used and dropped."""
