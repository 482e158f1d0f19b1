about: Calls itself on words with one more letter replaced by a digit, and adds them as text.
rest_from: ../../shared
