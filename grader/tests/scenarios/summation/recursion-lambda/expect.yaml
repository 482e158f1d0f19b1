about: A generic lambda is passed to itself.
score: 100
