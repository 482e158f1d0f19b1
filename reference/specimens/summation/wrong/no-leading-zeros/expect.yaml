about: Lets no word of two letters or more start with 0.
rest_from: ../../shared
