about: Reads a tile as north, south, east, west.
rest_from: ../../shared
