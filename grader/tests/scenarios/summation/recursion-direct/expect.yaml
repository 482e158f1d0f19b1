about: puzzleSolver calls itself.
score: 100
