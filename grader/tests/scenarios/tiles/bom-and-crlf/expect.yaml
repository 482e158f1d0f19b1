about: The sources start with a byte order mark and have CRLF line ends.
score: 100
rest_from: ../../../../../reference/specimens/tiles/shared
