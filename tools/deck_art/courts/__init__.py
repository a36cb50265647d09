"""The twelve court figures, and the heads, hair, hands and clothes that they are made of."""
