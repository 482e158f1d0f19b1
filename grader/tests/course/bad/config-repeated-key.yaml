assignments:
  summation:
    points: 50
    points: 100

#> 4:5: the key 'points' is repeated. Remove one, or start a new list item with '- '.
