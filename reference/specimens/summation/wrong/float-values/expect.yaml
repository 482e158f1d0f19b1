about: Compares the words as floats, which blur large values.
