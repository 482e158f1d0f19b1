# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: small-dead-ends
    puzzle: |
      babC BCcb
      BABC bCcB
    solvable: true
    tags: [two-by-two, turning, quarter-turn, all-four-turns, top-left-turned, moving, backtracking,
           matches-b, matches-c]
    hint: A tile that fits its cell may still be the wrong one, so be ready to go back.

  - name: small-look-alikes
    puzzle: |
      aBDc DcaB
      bAAd bdbd
    solvable: true
    tags: [two-by-two, turning, quarter-turn, moving, matches-b, matches-d, unpaired-letter, alike-tiles,
           symmetric-tile]
    hint: Keep track of tiles by their place in the file, not by their letters.

  - name: small-any-turn
    puzzle: |
      DACB DaaB
      ccaD BAAb
    solvable: true
    tags: [two-by-two, turning, quarter-turn, all-four-turns, backtracking, matches-a, matches-c,
           unpaired-letter]
    hint: Every cell must try every unused tile in all four turns.

  - name: small-turn-with-care
    puzzle: |
      Cdcd CCDc
      ADaC ADcc
    solvable: false
    tags: [no-solution, two-by-two, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: A tile may be turned but never flipped over, and is laid only once.

  - name: small-every-edge
    puzzle: |
      cBDA adCb
      dbBA DdaD
    solvable: false
    tags: [no-solution, two-by-two, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused,
           even-letter-counts]
    hint: Check each new tile against all the neighbours that are already laid.

  - name: small-typed-name
    puzzle: |
      CacB BdCb
      Cbcc BcAa
    solvable: false
    prompt: true
    tags: [no-solution, two-by-two, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused,
           prompt]
    hint: With no argument, ask for the name of the file, and then answer as usual.
