# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: first-longer-than-sum
    puzzle: FEE + HE = DO
    solvable: true
    solution: F=0,E=1,H=3,D=4,O=2
    tags: [leading-zero, digit-0, first-addend-longer, addend-longer-than-sum]
    hint: A word that starts with 0 can be longer than the sum.

  - name: sum-two-longer
    puzzle: AX + IT = NOON
    solvable: true
    solution: A=3,X=2,I=7,T=8,N=0,O=1
    tags: [leading-zero, digit-0, carry, final-carry, sum-longer, sum-two-longer, letter-a]
    hint: A sum that starts with 0 can be much longer than the words added.

  - name: twelve-columns
    puzzle: LLLLLLLLVVIK + IIK = ILLV
    solvable: true
    solution: L=0,V=4,I=5,K=2
    tags: [leading-zero, digit-0, carry, carry-chain, ten-columns-or-more, over-ten-columns,
           first-addend-longer, addend-longer-than-sum]
    hint: With zeros in front, a word of more than ten letters can still be a small number.

  - name: all-three-long
    puzzle: MMMMMMMMJCTCL + MMMMMMMMLCTJJ = MMMMMMMTTJLLT
    solvable: true
    solution: M=0,J=8,C=4,T=1,L=3
    tags: [leading-zero, digit-0, carry, ten-columns-or-more, over-ten-columns]
    hint: All three words may be long, if they start with zeros.

  - name: overhang-must-count
    puzzle: REST + TEE = SO
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: The columns where only one word has a letter are part of the sum too.

  - name: both-longer-than-sum
    puzzle: EEEER + EERV = SD
    solvable: true
    solution: E=0,R=2,V=9,S=3,D=1
    tags: [leading-zero, digit-0, carry, first-addend-longer, addend-longer-than-sum]
    hint: With zeros in front, both of the words added can be longer than the sum.
