about: Prints each tile in the right cell, but as the file gave it.
rest_from: ../../shared
