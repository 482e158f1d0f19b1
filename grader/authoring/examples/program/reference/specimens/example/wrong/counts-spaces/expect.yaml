about: Takes every space for the start of a word.
