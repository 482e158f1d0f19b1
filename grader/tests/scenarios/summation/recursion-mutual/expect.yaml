about: Two functions call each other, and neither calls itself.
score: 100
