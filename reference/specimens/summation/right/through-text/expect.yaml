about: The slowest. Copies its lists at every step, and turns each word into a number by way of a string.
rest_from: ../../shared
