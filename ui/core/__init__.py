"""What every feature is made of: text, messages, controls, and the click that reaches them."""
