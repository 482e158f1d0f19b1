about: Loops solve the puzzle, and a recursion of fixed depth only clears an array.
score: 100
rules: {recursion: review}
says: ["clear_from"]
rest_from: ../../../../../reference/specimens/summation/shared
