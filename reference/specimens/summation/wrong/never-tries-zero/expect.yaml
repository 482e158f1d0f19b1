about: Tries only the digits 1 to 9.
rest_from: ../../shared
