# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: near-the-limit
    puzzle: BBBZMTTCOM + ICZBOOZMI = TOITIMZOIC
    solvable: true
    tags: [digit-9, carry, above-int, ten-columns-or-more, first-addend-longer, letter-z]
    hint: Values go up to 4,294,967,295, so use a type that holds them exactly.

  - name: large-and-close
    puzzle: PQSIISIQSI + QSSIISIPPI = SSPSQPQPIQ
    solvable: false
    tags: [no-solution, ten-columns-or-more]
    hint: Every column counts, even in a very long word.
