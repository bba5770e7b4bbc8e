"""House rules: flows of actions that players compose, and the runner that plays them."""
