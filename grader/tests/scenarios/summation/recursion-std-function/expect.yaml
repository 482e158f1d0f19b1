about: A lambda calls itself through std::function.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
