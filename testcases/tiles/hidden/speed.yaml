# yaml-language-server: $schema=../../../grader/course/schemas/cases.schema.json
cases:
  - name: big-search
    puzzle: |
      abbb BADB BBbb
      AbBB BbBA bbbb
      abdb bdbb dBbb
    solvable: true
    speed: true
    tags: [turning, quarter-turn, all-four-turns, moving, first-tile-off-corner, first-tile-in-centre,
           backtracking, matches-a, matches-b, matches-d, symmetric-tile, large-search]
    hint: Go back as soon as a tile does not fit, instead of testing whole boards.

  - name: bigger-search
    puzzle: |
      AaaA AbaA BAAA
      AaAb AaaC caBB
      caAa cccB AaAa
    solvable: true
    speed: true
    tags: [turning, quarter-turn, moving, first-tile-off-corner, first-tile-in-centre, backtracking,
           matches-a, matches-b, matches-c, symmetric-tile, large-search]
    hint: Keep the work for each tile that you try small.

  - name: another-big-search
    puzzle: |
      BCaC babA BBba
      AaaB BBBb bbbA
      BACB bbBb BBbb
    solvable: false
    speed: true
    tags: [no-solution, one-edge-short, fits-if-case-ignored, fits-if-reused, large-search]
    hint: "Do not limit the search: make each step of it cheap."
