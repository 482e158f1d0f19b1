# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: typed-name
    puzzle: |
      aCda CBAD ABDb
      BbdB dbDd dBDc
      AdbD adca aACa
    solvable: true
    prompt: true
    tags: [turning, quarter-turn, all-four-turns, moving, backtracking, matches-a, matches-b, matches-c,
           matches-d, prompt]
    hint: With no argument, ask for the name of the file.

  - name: typed-name-again
    puzzle: |
      aBAC ccCa ABAA
      aDca CcAB CCbD
      caba AdCc BCDa
    solvable: false
    prompt: true
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused, prompt]
    hint: With no argument, ask for the name of the file, and then answer as usual.
