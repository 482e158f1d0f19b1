# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: handout-mended
    puzzle: |
      aDBc bCad daDc
      bdAA CDca dbcB
      aCBd ADcB AbbD
    solvable: true
    solution: |
      aDBc bCad daDc
      bdAA AbbD dbcB
      aCDc BADc CBda
    tags: [turning, quarter-turn, moving, matches-a, matches-b, matches-c, matches-d]
    hint: This is the handout's input with its last tile corrected to AbbD, which the handout's board solves.

  - name: handout-as-printed
    puzzle: |
      aDBc bCad daDc
      bdAA CDca dbcB
      aCBd ADcB Abbd
    solvable: false
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-flipped, fits-if-reused]
    hint: The handout's input has a misprint in its last tile, so as printed it has no solution.

  - name: moved-not-turned
    puzzle: |
      cCAB baCC DdaC
      AAdC DaCD DccC
      Acac Cbda abaA
    solvable: true
    solution: |
      aCCb CABc baAa
      ccCD bdaC aCDD
      cacA AdCA daCD
    tags: [moving, first-tile-off-corner, backtracking, matches-a, matches-b, matches-c, matches-d]
    hint: A tile may go in any cell, whatever its place in the file.

  - name: no-capitals
    puzzle: |
      cdcc acaa daac
      cdaa caad abcb
      cddd dcbb bdbc
    solvable: false
    tags: [no-solution, fits-if-case-ignored]
    hint: Two edges match only if one is a capital and the other is not.
