# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: carry-ripples
    puzzle: EEEU + U = MVVVV
    solvable: true
    solution: E=9,U=5,M=1,V=0
    tags: [digit-0, digit-9, carry, carry-chain, final-carry, first-addend-longer, sum-longer]
    hint: A carry can run on through columns where the shorter word has ended.

  - name: carry-makes-a-column
    puzzle: OFF + EGG = NOON
    solvable: true
    solution: O=2,F=3,E=9,G=8,N=1
    tags: [digit-9, carry, final-carry, sum-longer]
    hint: The last carry becomes the first digit of the sum.

  - name: carry-left-over
    puzzle: POP + OAT = PUP
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: A carry out of the last column means that the sum is wrong.

  - name: carry-past-the-sum
    puzzle: CDW + DW = Y
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: A carry counts even in the columns where the sum has no letter.
