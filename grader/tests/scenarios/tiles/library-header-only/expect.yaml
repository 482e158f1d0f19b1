about: Meets every rule, with a struct in a library that is a header alone.
score: 100
rest_from: ../../../../../reference/specimens/tiles/shared
