"""The big screen: what its scenes share, and in `static` the page that shows them."""
