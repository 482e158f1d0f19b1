# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: second-call
    after: [TO + GO = OUT]
    puzzle: I + BB = ILL
    solvable: true
    solution: I=1,B=9,L=0
    tags: [second-call, digit-0, digit-9, carry, carry-chain, final-carry, second-addend-longer, sum-longer]
    hint: Start each call afresh, and reset any global or static variable.
