# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: smallest-sum
    puzzle: A + A = B
    solvable: true
    solution: A=1,B=2
    tags: [identical-words, letter-a]
    hint: Every letter needs an entry in the map, and a letter has the same digit wherever it appears.

  - name: handout-pot-pan
    puzzle: POT + PAN = BIB
    solvable: true
    solution: P=2,O=3,T=1,A=7,N=4,B=5,I=0
    tags: [letter-a]
    hint: Return true, and leave the digits that you found in the map.

  - name: handout-uci-alex
    puzzle: UCI + ALEX = MIKE
    solvable: true
    solution: U=5,C=4,I=1,A=8,L=6,E=3,X=2,M=9,K=7
    tags: [carry, second-addend-longer, letter-a]
    hint: "The words need not be of one length: line them up on the right."

  - name: ends-of-the-alphabet
    puzzle: TOTE + ZEST = ASSET
    solvable: true
    solution: T=6,O=3,E=0,Z=8,S=4,A=1
    tags: [digit-0, carry, final-carry, sum-longer, letter-a, letter-z]
    hint: Any capital from A to Z may appear, and a letter may be in only one of the words.

  - name: handout-kuci-alex
    puzzle: KUCI + ALEX = MIKE
    solvable: true
    solution: K=7,U=5,C=4,I=1,A=0,L=6,E=3,X=2,M=8
    tags: [carry, letter-a]
    hint: Any mapping that makes the sum true will do, even one where a word starts with 0.
