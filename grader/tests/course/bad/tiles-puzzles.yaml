cases:
  - puzzle: |
      aDBc bCad daDc
      bdAA CDca dbcB
  - puzzle: aDBc bCad daDe bdAA
  - puzzle: aDBc bCad daD bdAA
  - puzzle: aDBc bCad bdAA CDca
    solution: aDBc bCad CDca bdAA

#> 2:13: found 6 tiles. Write three rows of three, or two rows of two.
#> 5:13: tile 3 is 'daDe'. A tile is four of the letters abcdABCD, for north, east, south and west.
#> 6:13: tile 3 is 'daD'. A tile is four of the letters abcdABCD, for north, east, south and west.
#> 8:15: this is no solution: B meets C between row 1 column 1 and row 2 column 1, but B matches only b. Correct or remove it.
