"""The browser front end: the big screen.

A page is sent a scene for each room, made from the view that the room's message is made from, and
only when that message changes. So it learns nothing, by content or by timing, that the channel
does not.
"""
