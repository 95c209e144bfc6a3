"""Files as people save them, each turned into prose with a map back to the file."""
