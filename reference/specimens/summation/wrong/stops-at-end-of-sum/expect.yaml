about: Checks only as many columns as the sum has.
rest_from: ../../shared
