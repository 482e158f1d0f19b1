about: Every step of the search, forwards or back, is a tail call, which the optimiser turns into a loop.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
