about: Handles only 3x3, from a table of the twelve inner edges, and skips turns and copies that look alike.
rest_from: ../../shared
