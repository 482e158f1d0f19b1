about: Knows the pairs for a, b and c, but not for d.
rest_from: ../../shared
