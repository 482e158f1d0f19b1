cases:
  - name: two-lines
    stdin: |
      to be
      continued
    stdout: "2 3\n"

  - name: blank-line
    stdin: "one\n\ntwo\n"  # With no stdout, the reference supplies it.
    hint: A blank line is a line, but has no word.
