about: Collects the letters from A up to, but not including, Z.
rest_from: ../../shared
