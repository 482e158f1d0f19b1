about: Also tries each tile flipped over.
