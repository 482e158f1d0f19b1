assignments:
  summation: {cases: nowhere}
  tiles: {case_files: [absent.yaml, ../summation/good.yaml]}
  home work: {puzzle: tiles}

#> 3:23: '../summation/good.yaml' must lie below the folder of cases.
#> 4:3: an assignment's name may hold only letters, digits, '-' and '_'.
#> nowhere: cannot read this folder of cases: No such file or directory
#> testcases/tiles/absent.yaml: No such file or directory
