about: Two copies of one entry file are equally deep, which leaves nothing to guess.
score: 100
