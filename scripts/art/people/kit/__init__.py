"""What the people share: a face that acts, hair, hands, a seated body and the layers."""
