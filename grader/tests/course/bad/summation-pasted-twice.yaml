cases:
  - puzzle: A + B = C
cases:
  - puzzle: AB + B = BA

#> 3:1: the key 'cases' is repeated. Remove one, or start a new list item with '- '.
