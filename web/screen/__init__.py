"""The big screen: a page that only shows, under a link of the host's."""
