about: Searches the heaviest letters first, stops when the rest cannot make up the difference, and gives letters that cancel the spare digits.
rest_from: ../../shared
