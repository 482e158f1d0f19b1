# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: too-big-for-int
    puzzle: NBNBBBLNLN + LRNLRRLNBE = BNLRLNBLER
    solvable: true
    solution: N=1,B=4,L=2,R=7,E=6
    tags: [carry, above-int, ten-columns-or-more]
    hint: Values go up to 4,294,967,295, which neither an int nor std::stoi can hold.

  - name: off-by-one
    puzzle: WWWMMZZZV + MWMWWZZZV = VZVVVMMVW
    solvable: false
    tags: [no-solution, holds-if-cut-short]
    hint: "Compare whole numbers exactly: a float cannot tell large neighbours apart."

  - name: too-big-to-read
    puzzle: GGGGGGGGGGN + U = HHHHHHHHHHN
    solvable: false
    tags: [no-solution, ten-columns-or-more, over-ten-columns]
    hint: A wrong guess can make a long word too large for 32 bits, and a stream reads all such alike.
