# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: needs-zero-and-nine
    puzzle: BOOT + TOO = SEES
    solvable: true
    solution: B=8,O=5,T=4,S=9,E=0
    tags: [digit-0, digit-9, carry, carry-chain, first-addend-longer]
    hint: Try all ten digits, 0 and 9 included.

  - name: digits-must-differ
    puzzle: AB + AB = AB
    solvable: false
    tags: [no-solution]
    hint: Two letters may never share a digit.

  - name: no-digit-ten
    puzzle: RESET + EVE = TREAT
    solvable: false
    tags: [no-solution]
    hint: A digit is at most 9, and a puzzle may have no solution at all.

  - name: digit-freed-again
    puzzle: W + B = AID
    solvable: true
    solution: W=3,B=9,A=0,I=1,D=2
    tags: [leading-zero, digit-0, carry, final-carry, sum-longer, sum-two-longer, letter-a]
    hint: When you go back, free the digit again, even in a column where only the sum has a letter.
