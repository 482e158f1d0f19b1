# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: several-answers
    puzzle: |
      DCBc ddbB CDBB
      CCdc CDdc BccC
      dccd bCbD bdcD
    solvable: true
    tags: [turning, quarter-turn, moving, backtracking, matches-b, matches-c, matches-d]
    hint: Stop at the first board that works, and print it before you undo anything.
