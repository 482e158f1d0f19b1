format: 2
assignments: {summation: {}}

#> 1:9: this file is in a newer format. Upgrade puzzlegrade.
