cases:
  - name: moved-not-turned
    puzzle: |
      cCAB baCC DdaC
      AAdC DaCD DccC
      Acac Cbda abaA
    solvable: true
    solution: |
      aCCb CABc baAa
      ccCD bdaC aCDD
      cacA AdCA daCD
    tags: [moving, first-tile-off-corner, backtracking, matches-a, matches-b, matches-c, matches-d]
    hint: A tile may go in any cell, whatever its place in the file.
