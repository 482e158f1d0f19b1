about: Goes letter by letter in global arrays, which it resets on each call, and checks the units early.
rest_from: ../../shared
