# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: start-of-the-search
    puzzle: BEFJSY + YFEEBY = YJJSYB
    solvable: true
    tags: [leading-zero, digit-0, carry, first-assignment]
    hint: Test every assignment, from the very first to the very last.

  - name: end-of-the-search
    puzzle: DIKMPUI + KIDUM = DDPPUDU
    solvable: true
    tags: [digit-9, carry, last-assignment, first-addend-longer]
    hint: Do not give up until every assignment has been tested.

  - name: nothing-fits
    puzzle: ZETA + REST = MEET
    solvable: false
    tags: [no-solution]
    hint: Before a letter takes a digit, check that no other letter has it.

  - name: digits-only
    puzzle: O + R = RR
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: A letter stands for a single digit, from 0 to 9.
