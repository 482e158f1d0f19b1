cases:
  - puzzle: A + B = C
    hint: Remember: a word may start with 0.

#> 3:19: unexpected ':'. Check the indentation, and put text that holds ': ' in quotes.
