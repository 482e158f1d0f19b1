about: Tells tiles apart by their letters, so that laying one copy uses up the others.
rest_from: ../../shared
