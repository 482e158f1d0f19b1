cache_limit: 2
assignments:
  tiles:
    points: ten
    time_limit: 1,5 s
    memory_limit:
    solvable_share: 50%
    entry: src/hmwk4.cc
    speed: {points: 110}
    fallback: {factor: 0.9}
    time_limit_up_to_size: {small: 5 s}
  summation:
    fallback: {size: 2.5}
    time_limit_up_to_size: 5 s

#> 1:14: 'cache_limit' must be a size from 1 KiB to 1024 GiB, such as 64 MiB, but is '2'.
#> 4:13: 'points' must be a number from 0.01 to 10000, but is 'ten'.
#> 5:17: 'time_limit' must be a time from 10 ms to 60 min, such as 5 s, with a decimal point and no comma, but is '1,5 s'.
#> 6:5: 'memory_limit' must be a size from 1 KiB to 1024 GiB, such as 64 MiB, but is nothing.
#> 7:21: 'solvable_share' must be a number from 0 to 1, but is '50%'.
#> 8:12: 'entry' must be a file's name, without a folder.
#> 9:21: 'points' must be a number from 0 to 100, but is '110'.
#> 10:15: 'fallback' needs the size of its puzzles, as in {size: 4}.
#> 11:29: 'small' is not a size. Write a count of letters or tiles.
#> 13:22: 'size' must be a whole number from 1 to 100, but is '2.5'.
#> 14:28: 'time_limit_up_to_size' must map up to 100 sizes to times, as in {4: 5 s, 8: 15 s}.
