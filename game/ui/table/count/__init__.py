"""The score pad and the result: what they are made of."""
