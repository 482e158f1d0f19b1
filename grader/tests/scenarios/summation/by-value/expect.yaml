about: Takes the strings by value, in the header too.
score: 100
