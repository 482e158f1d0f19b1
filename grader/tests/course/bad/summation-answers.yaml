cases:
  - {puzzle: ACA + DD = BD, solvable: false}
  - {puzzle: AB + AB = AB, solvable: true}
  - {puzzle: A + B = C, solvable: maybe}
  - {puzzle: POT + PAN = BIB, solution: "P=2,O=3,T=1,A=7,N=4,B=5,I=6"}
  - {puzzle: AB + B = BA, solution: 89 + 9 = 98}

#> 2:39: the case says there is no solution, but the reference accepts A=0,C=2,D=1,B=3. Write 'solvable: true'.
#> 3:38: the case says there is a solution, but the reference finds none. Write 'solvable: false', or correct the puzzle.
#> 4:35: 'solvable' must be true or false, but is 'maybe'.
#> 5:41: this is no solution: the mapping gives 231 + 274 = 565, but the sum is 505. Correct or remove it.
#> 6:37: cannot read the mapping at '89'. Give each letter a digit, as in P=2,O=3,T=1.
