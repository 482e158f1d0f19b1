about: The library uses a name that is never declared.
status: compile_error
says: ["board.h:8", "total"]
rest_from: ../../../../../reference/specimens/tiles/shared
