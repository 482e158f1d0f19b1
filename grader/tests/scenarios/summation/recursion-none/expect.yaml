about: Right answers from loops alone.
score: 50
rules: {recursion: failed}
rest_from: ../../../../../reference/specimens/summation/shared
