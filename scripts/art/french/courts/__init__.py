"""The twelve court figures, one a file. Each draws its upper half, with x = 0 down the middle."""
