about: Needs the file's name as an argument, and never asks for it.
rest_from: ../../shared
