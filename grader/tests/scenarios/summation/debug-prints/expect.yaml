about: Prints two megabytes, not all of it UTF-8, and then gives the right answer.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
