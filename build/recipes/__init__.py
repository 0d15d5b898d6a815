"""The steps of `package.py`. They run on any Python, with only its standard library."""
