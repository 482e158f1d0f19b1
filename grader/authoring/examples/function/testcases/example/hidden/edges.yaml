cases:
  - name: nothing-to-add
    call: runningSums({})

  - name: zeros
    call: runningSums({0, 4, 0})
