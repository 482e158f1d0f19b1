about: The same folder holds a hmwk4.cc that does not compile.
score: 100
