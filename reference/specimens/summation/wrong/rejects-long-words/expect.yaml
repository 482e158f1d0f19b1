about: Gives up on a word of more than ten letters.
rest_from: ../../shared
