# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: rim-is-free
    puzzle: |
      cCbb aBaA cBAa
      bAdb baBc cbcB
      dabd bdAB bCaA
    solvable: true
    solution: |
      cCbb baBc dbbA
      BaAa bCaA Bcbc
      abdd AacB BbdA
    tags: [turning, quarter-turn, all-four-turns, moving, backtracking, matches-a, matches-b, matches-c,
           unpaired-letter]
    hint: "Only edges that touch must match: the rim may show anything."

  - name: one-wrong-letter
    puzzle: |
      AcbC aBdc dACa
      DDAa dcCc cBCC
      aAbD BBBa baAb
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: All twelve inner edges must match, across and down.

  - name: one-wrong-case
    puzzle: |
      acBd Baac DcDb
      bACa CAdC cbbd
      DCdB CBBD CADA
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: A letter matches its other case, and never itself.

  - name: centre-does-not-fit
    puzzle: |
      AdCa DACa bAAd
      DcbD bABc Cada
      AbCb Abbc bBcB
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: The centre tile must match all four of its neighbours.
