# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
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
