about: The only class is a struct with no member functions.
score: 100
