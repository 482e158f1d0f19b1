about: Solves 2x2 puzzles perfectly, and reads only the first four tiles of a larger one.
score: 90
