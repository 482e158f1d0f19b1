# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: first-tile-in-the-centre
    puzzle: |
      CcAc aAba BcDA
      acBC cCdB DddD
      cbDd AdaB DbbC
    solvable: true
    solution: |
      cDAB BcCd acBC
      aaAb cCcA bDdc
      aBAd CDbb DDdd
    tags: [turning, quarter-turn, all-four-turns, top-left-turned, moving, first-tile-off-corner,
           first-tile-in-centre, backtracking, matches-a, matches-b, matches-c, matches-d]
    hint: The first tile in the file need not go in a corner.

  - name: last-tile-in-the-centre
    puzzle: |
      DdaD dBcB adDa
      BcAb AbdB aabA
      BAaa BbDB DdDB
    solvable: true
    solution: |
      BdBc aadD aabA
      bDBB DBDd BcAb
      bdBA daDD aaBA
    tags: [turning, quarter-turn, all-four-turns, moving, first-tile-off-corner, backtracking, matches-a,
           matches-b, matches-d, unpaired-letter]
    hint: When a tile leads nowhere, take it back and mark it unused again.

  - name: late-dead-ends
    puzzle: |
      bDdb BCCD cABd
      aBbA BdAD aBdb
      CbDB BdbD bbaB
    solvable: true
    solution: |
      dbbD CbDB CCDB
      Bbba dbDB dADB
      BbAa dbaB dcAB
    tags: [turning, quarter-turn, all-four-turns, moving, backtracking, matches-b, matches-d]
    hint: Even in the last row, the first tile that fits may be the wrong one.
