about: Gives each letter a place-value weight in 32-bit unsigned arithmetic, and tries digits from 9 down in a lambda.
rest_from: ../../shared
