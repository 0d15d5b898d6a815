"""Card pictures, from the files of a deck to sprites on the felt."""
