about: Gives the right verdict, and never shows the board.
score: 0
cases: bad_output
rest_from: ../../../../../reference/specimens/tiles/shared
