about: Gives the right verdict, and never shows the board.
score: 0
cases: bad_output
