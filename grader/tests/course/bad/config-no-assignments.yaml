format: 1
assignments: [summation, tiles]

#> 2:14: 'assignments' must map at least one name, such as 'summation:', to its settings.
