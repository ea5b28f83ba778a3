"""The benchmark: the real process against the wire server. `./run bench --help` lists its rows."""
