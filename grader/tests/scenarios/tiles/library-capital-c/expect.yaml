about: The library is board.C.
score: 100
