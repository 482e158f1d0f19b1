# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: all-ten-digits
    puzzle: TEHST + AHRSNK = ACZCHH
    solvable: true
    solution: T=1,E=3,H=6,S=2,A=9,R=7,N=4,K=5,C=8,Z=0
    tags: [digit-0, digit-9, carry, ten-letters, second-addend-longer, letter-a, letter-z]
    hint: "Ten different letters are allowed: they use every digit once."

  - name: eleven-letters
    puzzle: KABCD + EF = KGHIJ
    solvable: false
    tags: [no-solution, too-many-letters]
    hint: With more than ten different letters there are not enough digits. Count even one that cancels.
