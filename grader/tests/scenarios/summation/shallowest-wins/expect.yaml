about: The solution is at the top, and an old stub is in a folder below.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
