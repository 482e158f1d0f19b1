about: The recursion lists permutations, and swaps through a temporary.
score: 100
rules: {recursion: review}
