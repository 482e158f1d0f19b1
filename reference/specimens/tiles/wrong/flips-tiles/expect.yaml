about: Also tries each tile flipped over.
rest_from: ../../shared
