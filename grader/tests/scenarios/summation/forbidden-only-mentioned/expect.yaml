about: "The name appears in a comment, in a string and under #if 0, and is never called."
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
