bool puzzleSolver() { return undeclared; }
