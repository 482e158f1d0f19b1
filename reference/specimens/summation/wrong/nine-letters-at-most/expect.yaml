about: Gives up at ten different letters instead of eleven.
rest_from: ../../shared
