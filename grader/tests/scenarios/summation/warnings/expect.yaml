about: "Draws warnings for an unused variable, a signed comparison and a #warning."
score: 100
