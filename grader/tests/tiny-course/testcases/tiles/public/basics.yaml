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

  - name: no-capitals
    puzzle: |
      cdcc acaa daac
      cdaa caad abcb
      cddd dcbb bdbc
    solvable: false
    tags: [no-solution, fits-if-case-ignored]
    hint: Two edges match only if one is a capital and the other is not.

  - name: asks-for-the-file
    puzzle: |
      BAab Bdcc ddcd
      BCDA cAcb ABbA
      BDCd bACa DccB
    solvable: true
    solution: |
      cbcA AabB ABbA
      CabA BCDA Bdcc
      BDcc ddcd CdBD
    prompt: true
    tags: [turning, quarter-turn, all-four-turns, moving, first-tile-off-corner, backtracking, matches-a,
           matches-b, matches-c, matches-d, prompt]
    hint: With no argument, print a prompt and read the name of the file from standard input.
