about: The entry file is Hmwk4.cc.
score: 100
rest_from: ../../../../../reference/specimens/tiles/shared
