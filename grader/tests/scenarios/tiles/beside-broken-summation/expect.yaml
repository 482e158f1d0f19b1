about: The same folder holds a puzzleSolver.cpp that does not compile.
score: 100
