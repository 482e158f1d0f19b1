about: A generic lambda is passed to itself.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
