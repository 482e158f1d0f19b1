# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: turned-not-moved
    puzzle: |
      cCCC dACc DCcb
      ccDC AbCa caBd
      adBa bBdB CDAD
    solvable: true
    solution: |
      CcCC cdAC CcbD
      ccDC aAbC Bdca
      dBaa BdBb CDAD
    tags: [turning, quarter-turn, all-four-turns, backtracking, matches-a, matches-b, matches-c, matches-d]
    hint: Try each tile in all four turns, and print it as it lies on the board.

  - name: corners-turned-once
    puzzle: |
      ACdA ABBa CDDc
      CADD cabb ACBb
      abad aBDa cDaa
    solvable: true
    solution: |
      cCDD Daac DDCA
      dAAC ABBa cabb
      abad bACB BDaa
    tags: [turning, quarter-turn, all-four-turns, top-left-turned, moving, first-tile-off-corner,
           backtracking, matches-a, matches-b, matches-c, matches-d]
    hint: The first tile that you lay may need turning too.

  - name: corners-turned-twice
    puzzle: |
      bCCb CaaD bbBA
      Dbbd dBBC dcBB
      BbBD aaad ADdc
    solvable: true
    solution: |
      CbbC dcBB aaDC
      BBCd bBAb dDbb
      cADd adaa BbBD
    tags: [turning, quarter-turn, all-four-turns, top-left-turned, moving, backtracking, matches-a,
           matches-b, matches-c, matches-d]
    hint: A quarter turn clockwise moves north to east, east to south, and so on round.

  - name: no-flipping
    puzzle: |
      DBBB dbbb dCdC
      AcdB CaDB DbdA
      Abbd DcBB DaaB
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: A tile may be turned but never flipped over.
