"""A message before it is sent: its context, the catalogues and markup."""
