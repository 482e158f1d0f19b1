about: Matches a letter with itself as well as with its other case.
rest_from: ../../shared
