"""All that is sent to Discord unasked."""
