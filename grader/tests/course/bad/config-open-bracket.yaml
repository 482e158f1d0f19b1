compiler:
  flags: [-O2, -g
assignments: {summation: {}}

#> 3:12: end of sequence flow not found. Check the indentation, brackets and quotes.
