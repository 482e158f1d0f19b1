# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: zero-in-front
    puzzle: ADD + WOW = RED
    solvable: true
    tags: [leading-zero, digit-0, carry, letter-a]
    hint: A word may start with 0.

  - name: zero-in-front-again
    puzzle: ADZ + DO = LOOP
    solvable: true
    tags: [leading-zero, digit-0, carry, first-addend-longer, sum-longer, letter-a, letter-z]
    hint: Any of the three words may start with 0.

  - name: worth-nothing
    puzzle: ZZZ + WHY = WHY
    solvable: true
    tags: [leading-zero, zero-word, digit-0, identical-words, letter-z]
    hint: A word may be worth 0.

  - name: very-few-letters
    puzzle: MMM + MMM = MMM
    solvable: true
    tags: [leading-zero, zero-word, digit-0, one-letter, identical-words]
    hint: Try 0 for every letter, wherever it stands.
