assignments:
	summation: {}

#> 2:11: a tab in the indentation. YAML is indented with spaces.
