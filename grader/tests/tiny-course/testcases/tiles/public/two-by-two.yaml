cases:
  - name: small-turned
    puzzle: |
      AbDb CbaC
      Bcac Baba
    solvable: true
    solution: |
      bAbD baBa
      Bcac baCC
    tags: [two-by-two, turning, quarter-turn, all-four-turns, top-left-turned, moving, backtracking,
           matches-a, matches-b, matches-c, unpaired-letter]
    hint: Try every tile in every cell and in all four turns, and print it as it lies.

  - name: small-wrong-case
    puzzle: |
      DBAa BabB
      acbd CbAb
    solvable: false
    tags: [no-solution, two-by-two, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: All four inner edges must pair a letter with its other case.
