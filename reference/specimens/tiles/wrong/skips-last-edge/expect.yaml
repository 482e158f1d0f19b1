about: Does not check the edge above the last cell.
rest_from: ../../shared
