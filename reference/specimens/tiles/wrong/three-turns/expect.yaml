about: Tries only three of a tile's four turns.
rest_from: ../../shared
