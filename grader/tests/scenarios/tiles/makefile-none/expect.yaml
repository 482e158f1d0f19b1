about: There is no makefile.
score: 97
rules: {makefile: failed}
