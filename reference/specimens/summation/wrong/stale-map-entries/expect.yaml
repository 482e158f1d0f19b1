about: Leaves a letter in the map when it backtracks.
