about: Uses std::vector without including it.
score: 100
says: ["<vector>"]
rest_from: ../../../../../reference/specimens/summation/shared
