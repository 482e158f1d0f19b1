about: Tries only the digits 0 to 8.
rest_from: ../../shared
