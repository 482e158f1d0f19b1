cases:
  - puzzle: SEND + MORE
  - puzzle: MONEY - MORE = SEND
  - puzzle: A + B + C = D
  - puzzle: A + = B
  - puzzle: TW0 + TW0 = F0UR
  - puzzle: CAFÉ + THÉ = EAU
  - puzzle: A + B = C = D
  - puzzle: A + B = C + D
  - puzzle:

#> 2:13: 'SEND + MORE' has no '='. Write three words of letters, as in SEND + MORE = MONEY.
#> 3:13: 'MONEY - MORE = SEND' has no '+'. Write three words of letters, as in SEND + MORE = MONEY.
#> 4:13: 'A + B + C = D' adds more than two words. Write three words of letters, as in SEND + MORE = MONEY.
#> 5:13: 'A + = B' lacks a word. Write three words of letters, as in SEND + MORE = MONEY.
#> 6:13: 'TW0 + TW0 = F0UR' has something other than the letters A to Z in 'TW0'. Write three words of letters, as in SEND + MORE = MONEY.
#> 7:13: 'CAFÉ + THÉ = EAU' has something other than the letters A to Z in 'CAFÉ'. Write three words of letters, as in SEND + MORE = MONEY.
#> 8:13: 'A + B = C = D' has more than one '='. Write three words of letters, as in SEND + MORE = MONEY.
#> 9:13: 'A + B = C + D' has a '+' on both sides. Write three words of letters, as in SEND + MORE = MONEY.
#> 10:5: a case needs a 'puzzle:' line, with the puzzle.
