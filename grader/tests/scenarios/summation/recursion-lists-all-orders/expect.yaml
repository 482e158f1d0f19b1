about: Recursion lists every choice of five digits, whatever the puzzle, and a loop searches the list.
score: 100
rules: {recursion: review}
