# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: all-ten-digits
    puzzle: REST + COW = JAZZ
    solvable: true
    solution: R=8,E=4,S=6,T=1,C=5,O=7,W=2,J=9,A=0,Z=3
    tags: [digit-0, digit-9, carry, ten-letters, first-addend-longer, letter-a, letter-z]
    hint: "Ten different letters are allowed: they use every digit once."

  - name: eleven-letters
    puzzle: SVNIY + QAQKY = IEAHZ
    solvable: false
    tags: [no-solution, too-many-letters]
    hint: With more than ten different letters there are not enough digits.
