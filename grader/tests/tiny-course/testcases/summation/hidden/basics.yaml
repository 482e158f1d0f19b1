cases:
  - {name: five-letters, puzzle: QJX + QJX = WZX, solvable: true}
  - {name: all-zero, puzzle: VV + V = VVV, solvable: true, tags: [leading-zero]}
