about: Leaves a tile marked as used when it backtracks.
rest_from: ../../shared
