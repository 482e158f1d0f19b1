about: Backtracks row by row in a header-only library, and prints the board in the input file's form.
