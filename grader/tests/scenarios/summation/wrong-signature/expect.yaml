about: The map's values are int, so the handout's call does not compile.
status: compile_error
says: ["unordered_map", "unsigned"]
