about: Leaves a letter in the map when it backtracks.
rest_from: ../../shared
