about: Keeps the file's first tile in the top left corner.
rest_from: ../../shared
