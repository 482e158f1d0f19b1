about: Gives up when the sum is two letters longer than both addends.
rest_from: ../../shared
