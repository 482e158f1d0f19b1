about: The entry file is hmwk4.cpp.
score: 100
says: ["hmwk4.cpp"]
rest_from: ../../../../../reference/specimens/tiles/shared
