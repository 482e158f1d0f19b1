about: The recursive solver is reachable only for an empty word, so loops do all the work.
score: 50
rules: {recursion: failed}
rest_from: ../../../../../reference/specimens/summation/shared
