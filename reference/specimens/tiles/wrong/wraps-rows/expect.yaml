about: Matches the first tile of a row with the last tile of the row above.
rest_from: ../../shared
