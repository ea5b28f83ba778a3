"""The Discord front end: connection, encoding, answering, delivery, threads and events."""
