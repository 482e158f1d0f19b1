about: There are library files, but hmwk4.cc neither includes nor needs them.
score: 90
rules: {library: failed}
