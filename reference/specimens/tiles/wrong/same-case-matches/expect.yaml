about: Matches a letter with itself instead of with its other case.
rest_from: ../../shared
