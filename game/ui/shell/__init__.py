"""What holds the scenes and what they all share. It knows none of them."""
