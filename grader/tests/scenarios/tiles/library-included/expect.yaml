about: hmwk4.cc includes board.cc, so linking that file too would define its function twice.
score: 100
