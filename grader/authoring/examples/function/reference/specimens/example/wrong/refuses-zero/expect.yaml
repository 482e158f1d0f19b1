about: Takes 0 for a negative number.
