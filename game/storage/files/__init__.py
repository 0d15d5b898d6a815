"""What every stored kind shares: folders, safe writes, tolerant reading and small documents."""
