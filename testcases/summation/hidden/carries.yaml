# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: carry-travels
    puzzle: GM + FFFXX = IMMMMX
    solvable: true
    tags: [digit-0, digit-9, carry, carry-chain, final-carry, second-addend-longer, sum-longer]
    hint: A carry can cause another carry.

  - name: fullest-column
    puzzle: ADAK + EAAK = HEDAD
    solvable: true
    tags: [digit-9, carry, final-carry, sum-longer, letter-a]
    hint: A column adds two digits and the carry from its right.

  - name: carries-must-count
    puzzle: PEA + PEEP = NEST
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: Every carry has to go somewhere.

  - name: almost-a-carry
    puzzle: P + SP = PS
    solvable: true
    tags: [digit-9, carry, last-assignment, second-addend-longer]
    hint: A column carries only when it comes to ten or more.
