# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: three-copies
    puzzle: |
      acba DAAd DAAd
      dCbd cDAA DAAd
      AAca aDCb BaBC
    solvable: true
    solution: |
      AdDA CbaD aBCB
      ddCb AAdD cbaa
      cDAA DAAd AAca
    tags: [turning, quarter-turn, all-four-turns, top-left-turned, moving, first-tile-off-corner,
           backtracking, matches-a, matches-b, matches-c, matches-d, alike-tiles]
    hint: The file may list one tile several times, and each copy must be laid.

  - name: symmetric-tiles
    puzzle: |
      cdbC cbcb cddD
      aAcc DdDC aDcC
      CCCC DACA ABca
    solvable: true
    solution: |
      Ccdb CCCC caAc
      DdDC cCaD aABc
      ddDc ACAD bcbc
    tags: [turning, quarter-turn, all-four-turns, moving, backtracking, matches-a, matches-b, matches-c,
           matches-d, symmetric-tile]
    hint: A tile may look the same after a turn, and must still be laid.

  - name: each-tile-once
    puzzle: |
      bBad CADb AADA
      ddba adBA aDBB
      DbAc bbbC CADb
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-reused]
    hint: Each tile is laid exactly once, even if a second copy would fit.

  - name: half-turn-symmetry
    puzzle: |
      BbBb bbCb aaBa
      CBBB cDcD DBDB
      baba bAAA AdAd
    solvable: true
    solution: |
      BbBb DBDB AAAb
      baba dAdA aaBa
      BCBB DcDc bbbC
    tags: [turning, quarter-turn, moving, backtracking, matches-a, matches-b, matches-c, matches-d,
           symmetric-tile]
    hint: A tile that looks the same after a half turn may still need a quarter turn.
