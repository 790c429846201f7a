"""Profile loading, the chain that runs steps, and one module for each kind of step."""
