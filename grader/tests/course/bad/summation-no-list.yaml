puzzle: A + B = C

#> 1:1: unknown key 'puzzle'. Use one of: format, cases.
#> 1:1: expected 'cases:' and under it a list, each case starting with '- '.
