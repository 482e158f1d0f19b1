about: Works from the left in two functions that call each other, prints as it goes, and adds a spare key.
rest_from: ../../shared
