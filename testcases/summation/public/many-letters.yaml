# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: all-ten-digits
    puzzle: KOVFJ + EFZXOL = EZRZFZ
    solvable: true
    solution: K=3,O=0,V=7,F=2,J=1,E=9,Z=5,X=8,L=4,R=6
    tags: [digit-0, digit-9, carry, ten-letters, second-addend-longer, letter-z]
    hint: "Ten different letters are allowed: they use every digit once."

  - name: eleven-letters
    puzzle: KABCD + EF = KGHIJ
    solvable: false
    tags: [no-solution, too-many-letters]
    hint: With more than ten different letters there are not enough digits. Count even one that cancels.
