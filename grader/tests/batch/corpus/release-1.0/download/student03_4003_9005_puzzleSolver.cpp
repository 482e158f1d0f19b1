bool puzzleSolver(
