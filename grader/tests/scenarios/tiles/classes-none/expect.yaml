about: The library has only arrays and a function, and the word class is only in a comment.
score: 90
rules: {classes: failed}
rest_from: ../../../../../reference/specimens/tiles/shared
