"""The gift exchange, which Gift Dice and Secret Santa share. A folder is a feature.

The modules beside the folders hold what features share, and the screens that gather their entries.
"""
