about: puzzleSolver calls itself.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
