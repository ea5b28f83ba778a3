### Secret Santa. A message secretsanta--x takes the place of the message x.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-secretsanta = Draw names for a Secret Santa, with wishlists
command-secretsanta-new = Invite this channel to a Secret Santa. Every option can be changed later
command-secretsanta-new-date = When the gifts should have arrived, such as: 18 Dec
    .name = date
command-secretsanta-board = Bring the invitation down to the bottom of the channel
command-secretsanta-me = See privately whom you drew, and what to do next
command-secretsanta-end = Close the Secret Santa in this channel, or call it off

## Its own words

secretsanta-name = Secret Santa
secretsanta-invitation = Press <b>Join</b>. Once the names are drawn, you learn in private whom you give a gift to. They never learn that it was you.
secretsanta-next-close = 🎉 <b>Every gift has arrived.</b> To close the Secret Santa, press <b>End</b>.

## In place of words about games

secretsanta--assignment-ordinary = 🎅 You give a <b>Secret Santa gift</b> to <b>{ $name }</b>.
secretsanta--closing-drawn = ⏳ This Secret Santa closes on { $date }. Its names then stand for 45 more days, but nobody can join.
secretsanta--button-pace = Language
secretsanta--button-end-now = Call it off
secretsanta--field-language = Language of the invitation
secretsanta--status-cancelled = This Secret Santa was called off.
secretsanta--status-expired = This Secret Santa has closed.
secretsanta--left = You have left the Secret Santa.
secretsanta--ended = The Secret Santa is called off.
secretsanta--cancel-sure = Call this Secret Santa off? That cannot be undone.
secretsanta--board-posted = The invitation is now at the bottom of the channel.
secretsanta--remove-explained = Removing someone is the same as if they left.
secretsanta--remove-sure = Remove <b>{ $name }</b> from the Secret Santa?
secretsanta--cohosts-explained = Co-hosts can do everything the host can, and need not take part.
secretsanta--move-explained = The Secret Santa moves as it is, with all its guests.
secretsanta--moved = The Secret Santa has moved to { $channel }.
secretsanta--refused-full = This Secret Santa is full: it takes { $number } guests.
secretsanta--refused-not_playing = You are not in this Secret Santa. Press <b>Join</b> to take part.
secretsanta--refused-no_such_player = That person is not a guest any more. Pick again.
secretsanta--refused-over = This Secret Santa has closed.
secretsanta--refused-not_an_option = That is not one of the choices.
secretsanta--refused-not_now = That cannot be done right now.
secretsanta--refused-already_joined = You're already in.
secretsanta--refused-exchange_nobody_to_ask = A pretend guest has no answers. Trust your instinct.
secretsanta--rehearsal-open = 🎭 Your rehearsal is in { $thread }, with pretend guests. Nothing there touches the real Secret Santa.
secretsanta--button-again = New Secret Santa
secretsanta--button-move-here = Move no. { $number } here
secretsanta--button-erase-unreadable = Erase this Secret Santa
secretsanta--move-offers = There is no Secret Santa here. Open one with <code>/{ $command } new</code>, or move one that you host:
secretsanta--problem-no-game = There is no Secret Santa here. Open one with <code>/{ $command } new</code>.
secretsanta--problem-cannot-move = I cannot move the Secret Santa there. Go to that channel and use <code>/{ $command } board</code>.
secretsanta--problem-gone = This Secret Santa is no longer here. Open a new one with <code>/secretsanta new</code>.
secretsanta--problem-server-full = This server already has { $number } things going with me, which is the limit. End one first.
secretsanta--problem-unexpected = Something went wrong on my side. Nothing is lost: please try again.
secretsanta--problem-unknown-control = That button is out of date. Use the ones on the invitation.
secretsanta--problem-unreadable = I cannot read what was saved of this Secret Santa. Whoever opened it, or a moderator, can erase it with <code>/{ $command } end</code>.
secretsanta--unreadable-erase = I cannot read what was saved of this Secret Santa, so it cannot go on. Whoever runs the bot may be able to mend that. Or erase it now, with all that was typed for it, and the channel is free again.
secretsanta--dm-no-permission =
    ⚠️ I cannot post at the Secret Santa you host in { $link }. I am missing: { $permissions }.
    Nothing is lost. It goes on by itself once that is allowed, or you can use <code>/{ $command } board</code> in another channel to move it.
secretsanta--dm-no-channel =
    ⚠️ I cannot post at the Secret Santa you host in { $link }. The channel may be deleted, hidden from me, or a locked thread.
    Nothing is lost. Open it again, or use <code>/{ $command } board</code> in another channel to move the Secret Santa there. If its channel is deleted, it closes after 7 days without use.
secretsanta--care-heading =
    <h3>🤝 In your care</h3>
    You read their secrets, and write their wishes.
