about: Takes the strings by value and does not include the header, which still has the handout's signature.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
