about: The opening comment is the stub's, not filled in.
score: 98
rules: {header_comment: failed}
rest_from: ../../../../../reference/specimens/tiles/shared
