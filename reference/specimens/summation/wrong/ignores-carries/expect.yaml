about: Adds each column on its own, with no carry.
rest_from: ../../shared
