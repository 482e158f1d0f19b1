about: Loops solve the puzzle, and a recursion as deep as the letters only counts the candidates.
score: 100
rules: {recursion: review}
says: ["ten_to"]
