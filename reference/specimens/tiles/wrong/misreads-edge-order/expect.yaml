about: Reads a tile as north, south, east, west.
