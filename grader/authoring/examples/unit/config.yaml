# The course. The manual's configuration.md describes every key.
format: 1

assignments:
  example:
    kind: unit
    entry: example.cpp
    starter: starter/example
    statement: statements/example.md
    time_limit: 2 s
