about: Never turns the tile in the top left corner.
rest_from: ../../shared
