"""Drawing the names, who must not draw whom, and a guest who is left without a Santa."""
