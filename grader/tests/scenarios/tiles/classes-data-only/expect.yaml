about: The only class is a struct with no member functions.
score: 100
rest_from: ../../../../../reference/specimens/tiles/shared
