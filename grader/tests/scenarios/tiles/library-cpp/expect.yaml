about: The library is board.cpp, beside an unused file that does not compile.
score: 100
