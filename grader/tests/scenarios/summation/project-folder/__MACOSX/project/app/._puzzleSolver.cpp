Stands for a resource fork.
