cases:
  - puzzle: A + B = C
---
cases:
  - puzzle: AB + B = BA

#> 4:1: more follows the end of the document. Remove the '---' or stray text before this, or split the file.
