about: Keeps "found" in a global, so that every call after a success returns true.
rest_from: ../../shared
