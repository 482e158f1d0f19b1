about: Never counts a letter that cancels on the two sides, so eleven letters can pass for ten.
rest_from: ../../shared
