"""The command: settings, setup, the doctor, the demo, and the wiring of all other packages."""
