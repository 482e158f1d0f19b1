about: Says no if some letter has no partner anywhere, though it could face the rim.
rest_from: ../../shared
