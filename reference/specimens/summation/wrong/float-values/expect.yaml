about: Compares the words as floats, which blur large values.
rest_from: ../../shared
