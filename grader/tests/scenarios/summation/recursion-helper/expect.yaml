about: A helper gives a letter each free digit and recurses, and the sum is tested only at the end.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
