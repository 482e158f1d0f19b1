about: Lets two letters have the same digit.
