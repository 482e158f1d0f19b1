about: The first comment comes after the includes.
score: 98
rules: {header_comment: failed}
rest_from: ../../../../../reference/specimens/tiles/shared
