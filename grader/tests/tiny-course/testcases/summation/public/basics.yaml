cases:
  - {name: doubling, puzzle: A + A = B, solvable: true}
  - {name: carry, puzzle: TO + GO = OUT, solvable: true, tags: [carry]}
  - {name: zero-in-front, puzzle: ACA + DD = BD, solvable: true, tags: [leading-zero], hint: A word may start with 0.}
  - {name: impossible, puzzle: AB + BA = ABA, solvable: false}
