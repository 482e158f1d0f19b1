about: Accepts a carry out of the last column.
rest_from: ../../shared
