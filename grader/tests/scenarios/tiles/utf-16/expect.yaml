about: The entry file and its header are UTF-16.
score: 100
rest_from: ../../../../../reference/specimens/tiles/shared
