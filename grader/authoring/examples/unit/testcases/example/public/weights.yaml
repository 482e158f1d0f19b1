cases:
  - test: "a negative*"
    weight: 2
    hint: Look at every number, not only the first.
