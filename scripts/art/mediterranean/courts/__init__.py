"""The twelve courts, one a file, and the bodies, horses and ground that they share."""
