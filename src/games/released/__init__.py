"""What earlier releases offered to programs and the live code no longer has. See moves.toml."""
