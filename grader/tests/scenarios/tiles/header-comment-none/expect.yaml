about: The first comment comes after the includes.
score: 98
rules: {header_comment: failed}
