cases:
  - name: three-numbers
    call: runningSums({1, 2, 3})
    returns: [1, 3, 6]

  - name: many-numbers
    setup: std::vector<int> ones(1000, 1);
    call: runningSums(ones).back()  # With no returns, the reference supplies it.

  - name: negative-number
    call: runningSums({1, -2})
    throws: std::invalid_argument
    hint: Look at every number, not only the first.
