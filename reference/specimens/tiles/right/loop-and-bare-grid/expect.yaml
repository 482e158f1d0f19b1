about: Handles only 3x3, column by column with no recursion; echoes the input, prints a grid without borders, and exits 1 for no.
