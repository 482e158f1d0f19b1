about: There is no source file.
status: missing
says: ["puzzleSolver.cpp"]
