about: Two functions call each other, and neither calls itself.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
