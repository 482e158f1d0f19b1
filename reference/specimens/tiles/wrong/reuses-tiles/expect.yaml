about: May lay one tile several times.
rest_from: ../../shared
