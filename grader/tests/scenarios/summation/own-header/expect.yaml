about: The header declares a type and the student's own verifySolution, and the solver needs both.
score: 100
