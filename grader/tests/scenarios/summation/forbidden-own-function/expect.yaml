about: The student's own function is named next_permutation.
score: 100
rules: {forbidden: review}
says: ["next_permutation"]
rest_from: ../../../../../reference/specimens/summation/shared
