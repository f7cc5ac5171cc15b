"""The lint job: rules, and the engine that runs them."""
