about: Tries every assignment in the map and tests the sum only at the end, with no shortcut at all.
rest_from: ../../shared
