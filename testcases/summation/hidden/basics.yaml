# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: few-columns
    puzzle: Z + Q = A
    solvable: true
    tags: [letter-a, letter-z]
    hint: Collect the letters of all three words before you search.

  - name: one-answer-only
    puzzle: ERROR + TOOL = ASSET
    solvable: true
    tags: [digit-0, carry, carry-chain, first-addend-longer, letter-a]
    hint: When a guess fails, undo all that it changed before you try the next.

  - name: words-alike
    puzzle: GAG + GAG = ART
    solvable: true
    tags: [carry, identical-words, letter-a]
    hint: Two of the words may be the same.
