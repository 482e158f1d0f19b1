about: Includes Board.H, and the file is board.h.
score: 100
rest_from: ../../../../../reference/specimens/tiles/shared
