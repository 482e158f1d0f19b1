about: Leaves a tile marked as used when it backtracks.
