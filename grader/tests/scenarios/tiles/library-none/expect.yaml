about: The class is in hmwk4.cc, and there is no other source file.
score: 90
rules: {library: failed}
