"""Every kind of play. An activity owns the flow, and the one table scene shows it."""
