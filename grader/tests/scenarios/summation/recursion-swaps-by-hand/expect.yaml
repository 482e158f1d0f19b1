about: The recursion lists permutations, and swaps through a temporary.
score: 100
rules: {recursion: review}
rest_from: ../../../../../reference/specimens/summation/shared
