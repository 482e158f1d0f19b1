about: Recurses over the ten digits rather than the letters, giving each to a letter or to none.
score: 100
