about: Finds every solution, says how many there are, and prints the first three.
