about: "Draws warnings for an unused variable, a signed comparison and a #warning."
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
