# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: any-tile-anywhere
    puzzle: |
      bAcD aCBd CCaC
      dddc aaab DaaD
      cABb bCBc BDAD
    solvable: true
    tags: [turning, quarter-turn, all-four-turns, moving, first-tile-off-corner, first-tile-in-centre,
           backtracking, matches-a, matches-b, matches-c, matches-d]
    hint: Any tile may belong in any cell.

  - name: dead-ends
    puzzle: |
      ACca bDbd BaDb
      abDA Bcda AaBb
      cCdA DDdD CCDB
    solvable: true
    tags: [turning, quarter-turn, all-four-turns, moving, backtracking, matches-a, matches-b, matches-c,
           matches-d]
    hint: A tile that fits its cell may still be the wrong one, so be ready to go back.

  - name: more-dead-ends
    puzzle: |
      BbAb DCbc cacA
      CBba CDDc CBaA
      cccC CdCB AACb
    solvable: true
    tags: [turning, quarter-turn, all-four-turns, top-left-turned, moving, first-tile-off-corner,
           backtracking, matches-a, matches-b, matches-c, matches-d]
    hint: When you go back, leave the board and the tiles as you found them.

  - name: keep-looking
    puzzle: |
      ddcB DDcc aCCc
      adcD bCcc CbCC
      CCcb BbDc BdAc
    solvable: true
    tags: [turning, quarter-turn, moving, backtracking, matches-b, matches-c, matches-d]
    hint: In every cell, be ready to take a tile back and try the next.
