### When Discord or a server stands in the way, and a server's list of games.

problem-private-thread = I cannot post in this private thread, because I am not a member of it. Mention me here ({ $bot }), which adds me, and then try again.
problem-post-forbidden = Discord does not let me post there. The channel may be hidden from me, or be a locked or private thread. Ask a server admin to let { $bot } in, or use another channel.
problem-post-rejected = Discord would not take my message. A filter of this server may have stopped a word or a link in it. Try again with other words.
problem-post-delayed = Discord is not taking my messages there just now. The game is saved, and I will post it as soon as I can.
uploads-restricted = Discord has restricted uploads on this server, so the game goes on without pictures. The text tells you all that you need.
