about: Two different entry files are equally deep, so neither is graded.
status: missing
says: ["first/puzzleSolver.cpp", "second/puzzleSolver.cpp"]
