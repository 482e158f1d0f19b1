# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: longer-than-expected
    puzzle: KYF + KKWYF = AFA
    solvable: true
    tags: [leading-zero, digit-0, carry, second-addend-longer, addend-longer-than-sum, letter-a]
    hint: Do not rule a puzzle out by the lengths of its words.

  - name: very-long-word
    puzzle: VKOKK + OOOOOOOOOOOOOOOKJV = VKJVO
    solvable: true
    tags: [leading-zero, digit-0, carry, ten-columns-or-more, over-ten-columns, second-addend-longer,
           addend-longer-than-sum]
    hint: With zeros in front, a very long word can still be a small number.

  - name: another-long-word
    puzzle: THWT + WWWH = TTTTTTTTTTHWSH
    solvable: true
    tags: [leading-zero, digit-0, digit-9, carry, ten-columns-or-more, over-ten-columns, sum-longer,
           sum-two-longer]
    hint: With zeros in front, any of the three words can be very long.

  - name: every-column-counts
    puzzle: POP + TOOT = INN
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: Check every column of the longest word, whichever that is.

  - name: left-end-counts
    puzzle: TAT + TEN = TENT
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: Keep checking until all three words have run out.

  - name: short-sum
    puzzle: YVVVVU + VI = P
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: Every column past the end of the sum must come to 0.

  - name: short-sum-again
    puzzle: BB + WBBBBB = B
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: When the sum runs out, go on to the end of both the other words.

  - name: long-sum
    puzzle: D + U = VJJC
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: When the words added run out, go on to the end of the sum.
