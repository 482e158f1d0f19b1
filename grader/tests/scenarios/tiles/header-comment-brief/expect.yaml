about: A block comment opens the file, but does not say how to compile or run it.
score: 100
rest_from: ../../../../../reference/specimens/tiles/shared
