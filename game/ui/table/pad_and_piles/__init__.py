"""What lies on the cloth beside the cards: pad, piles and names."""
