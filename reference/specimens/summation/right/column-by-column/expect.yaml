about: Adds column by column with a carry, in a member function that keeps its state in the map.
rest_from: ../../shared
