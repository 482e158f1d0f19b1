about: Backtracks over copied strings, checks the whole board again at each step, and draws the handout's boxes.
