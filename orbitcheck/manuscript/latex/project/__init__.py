"""What a project is made of: its files, its class and packages, and the environments that they declare."""
