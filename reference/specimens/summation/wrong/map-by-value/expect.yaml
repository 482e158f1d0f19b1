about: Solves a copy of the map, and hands back an empty one.
rest_from: ../../shared
