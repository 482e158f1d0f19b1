about: Leaves a digit marked as used, in the columns where only the sum has a letter.
rest_from: ../../shared
