cases:
  - name: one
    puzzle: A + B = C
    name: two
    puzzle: AB + B = BA

#> 4:5: the key 'name' is repeated. Remove one, or start a new list item with '- '.
#> 5:5: the key 'puzzle' is repeated. Remove one, or start a new list item with '- '.
