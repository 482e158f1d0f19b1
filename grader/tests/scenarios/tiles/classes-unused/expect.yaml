about: A class is defined, and nothing uses it.
score: 90
rules: {classes: failed}
rest_from: ../../../../../reference/specimens/tiles/shared
