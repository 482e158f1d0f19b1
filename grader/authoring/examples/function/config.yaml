# The course. The manual's configuration.md describes every key.
format: 1

assignments:
  example:
    kind: function
    entry: example.cpp
    starter: starter/example
    statement: statements/example.md
    include: [example.hpp]
    time_limit: 2 s
