# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: counting-misleads
    puzzle: |
      bAAc dbAB DDDc
      BCCB bCBb BDAB
      CbDb BbdB BdCD
    solvable: true
    tags: [turning, quarter-turn, all-four-turns, top-left-turned, moving, backtracking, matches-b,
           matches-c, matches-d, unpaired-letter]
    hint: The letters need not pair off, because those on the rim match nothing.

  - name: check-every-edge
    puzzle: |
      Aaca DCCB aAca
      daCc cCAa cdAB
      aaDA daad dbdA
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-reused]
    hint: Check each new tile against all the neighbours that are already laid.

  - name: check-every-pair
    puzzle: |
      AdDB CBbd CaaC
      CCac dadc CdBD
      Bcdd DaDb bcDA
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: Two edges match when they show one letter in different cases.

  - name: check-every-cell
    puzzle: |
      BcAc BCdA dCBB
      DaCb dbac dcDc
      BCBC DaCb cAba
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: Use the same test for a match at every edge of the board.

  - name: counting-is-not-enough
    puzzle: |
      CAdb CBbD aDDA
      AbaB DcaD DddB
      cbBC dCdD cddc
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused,
           even-letter-counts]
    hint: Counting letters cannot tell you that the tiles fit.
