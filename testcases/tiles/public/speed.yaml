# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: found-late
    puzzle: |
      cDCc dCcc CcCd
      CcbD CCCC cCcB
      Bccc cDDD DccD
    solvable: true
    solution: |
      cCcB cdCc DDcD
      CcbD ccDC CCCC
      Bccc dCcC cDDc
    speed: true
    tags: [turning, quarter-turn, moving, first-tile-off-corner, first-tile-in-centre, backtracking,
           matches-b, matches-c, matches-d, symmetric-tile, large-search]
    hint: Check each tile as you lay it, and go back as soon as one does not fit.

  - name: many-near-misses
    puzzle: |
      CDCd DdBB dBdD
      ddad BDCD dbdd
      bDDD DdDD dDbD
    solvable: false
    speed: true
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-reused, large-search]
    hint: Drop a part-built board at its first bad edge, and do not copy the tiles at each step.
