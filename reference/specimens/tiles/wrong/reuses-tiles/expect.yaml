about: May lay one tile several times.
