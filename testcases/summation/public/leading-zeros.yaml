# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: only-one-letter
    puzzle: A + A = AA
    solvable: true
    solution: A=0
    tags: [leading-zero, zero-word, digit-0, one-letter, sum-longer, identical-words, letter-a]
    hint: A word may be worth 0, however long it is.

  - name: zero-starts-first-word
    puzzle: TOE + EAT = APE
    solvable: true
    solution: T=0,O=8,E=2,A=3,P=1
    tags: [leading-zero, digit-0, carry, letter-a]
    hint: A word may start with 0.

  - name: adding-nothing
    puzzle: OX + II = OX
    solvable: true
    solution: O=2,X=1,I=0
    tags: [leading-zero, zero-word, digit-0, identical-words]
    hint: A word may be worth 0, and then the other one equals the sum.
