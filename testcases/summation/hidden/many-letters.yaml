# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: long-search
    puzzle: UDGDCWW + ADWGAPC = XUUTBCXX
    solvable: true
    tags: [digit-0, digit-9, carry, carry-chain, final-carry, ten-letters, sum-longer, letter-a]
    hint: With many letters the search is long, so keep each step of it cheap.

  - name: letters-galore
    puzzle: JUMPSVEXT + BLOWZYFD = QHACKRING
    solvable: false
    tags: [no-solution, too-many-letters]
    hint: Count the different letters before you store them or search.
