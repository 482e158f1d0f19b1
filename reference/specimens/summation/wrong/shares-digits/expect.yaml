about: Lets two letters have the same digit.
rest_from: ../../shared
