"""The catalogue of rule sets, one TOML file each, and the house rules that adjust them."""
