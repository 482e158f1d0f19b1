about: puzzleSolver.cpp has a main of its own, which must not run.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
