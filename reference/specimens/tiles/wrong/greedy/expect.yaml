about: Past the first cell, keeps the first tile that fits and never tries another.
rest_from: ../../shared
