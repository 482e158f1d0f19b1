# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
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

  - name: small-copies
    puzzle: |
      aaAD babb
      aaAD aBAA
    solvable: true
    solution: |
      aaAD DaaA
      abbb AAaB
    tags: [two-by-two, turning, quarter-turn, all-four-turns, moving, matches-a, matches-b, unpaired-letter,
           alike-tiles]
    hint: The file may list one tile twice, and both copies must be laid.

  - name: small-prompt
    puzzle: |
      daca CccD
      AddD dcBc
    solvable: true
    solution: |
      cada ddDA
      DCcc dcBc
    prompt: true
    tags: [two-by-two, turning, quarter-turn, all-four-turns, top-left-turned, moving, backtracking,
           matches-a, matches-c, matches-d, unpaired-letter, prompt]
    hint: With no argument, print a prompt and read the name of the file from standard input.

  - name: small-wrong-case
    puzzle: |
      DBAa BabB
      acbd CbAb
    solvable: false
    tags: [no-solution, two-by-two, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: All four inner edges must pair a letter with its other case.
