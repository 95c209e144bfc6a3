"""Speed and memory targets. `make bench` runs them; `make bench ONLY=thesis` one module."""
