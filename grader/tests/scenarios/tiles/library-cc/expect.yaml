about: The library is board.cc, beside a test driver with a second main.
score: 100
