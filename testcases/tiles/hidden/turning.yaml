# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: turns-everywhere
    puzzle: |
      CdCb BACc bBDC
      BDab cAcb dAaC
      AbcC cBdA cbAd
    solvable: true
    tags: [turning, quarter-turn, all-four-turns, top-left-turned, moving, first-tile-off-corner,
           backtracking, matches-a, matches-b, matches-c, matches-d]
    hint: Every cell must try all four turns.

  - name: turns-again
    puzzle: |
      AADC cbAA CDdA
      DdCd dBbD dBDb
      BdDC bDcb baCa
    solvable: true
    tags: [turning, quarter-turn, all-four-turns, moving, backtracking, matches-a, matches-b, matches-c,
           matches-d]
    hint: Each time that you try a tile, try all four of its turns.

  - name: turn-with-care
    puzzle: |
      cCbA dCaa ABaD
      aaAC bBcA dDAC
      dabc BCbD cccD
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: Turning a tile keeps the clockwise order of its edges.
