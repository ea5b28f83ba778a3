### Gift Dice for a big party: small tables, and the show.

## Small tables

button-start-in-rooms = Start at small tables
invitation-small-tables = 🪑 A big group! We recommend <b>Start at small tables</b>: at { $tables } tables everyone rolls as often as in a game of eight. There is one bell, and one show for all.
next-small-tables = 👉 <b>Next:</b> when it is time to play, <b>Call the roll</b>, and then <b>Start at small tables</b>.
next-small-tables-timed = 👉 <b>Next:</b> I will call the roll when the party begins. When enough are here, press <b>Start at small tables</b>.
next-small-tables-called = 👉 <b>Next:</b> when enough are here, press <b>Start at small tables</b>.
table-closed = { $room } has finished playing.
overview-tables = { $number } tables
overview-state =
    { $number ->
        [0] swapping
       *[other] { $number } in the centre
    }
overview-collecting = The hidden timer starts when every centre is empty.
overview-swapping = One bell for all tables. It will call you back here.
line-swap-began-early = The centre is empty, so start swapping! The hidden timer starts when the other tables are ready too.
line-timer-started = Every table is swapping now, and the hidden timer is running!
line-table-swaps = { $table } has emptied its centre, and starts swapping.
line-stole = <b>{ $name }</b> takes { $gift } from <b>{ $other }</b> at { $table }.
    .b = Uproar at { $table }! <b>{ $name }</b> swipes { $gift } from <b>{ $other }</b>.
line-stole-again = Everyone at { $table } wants { $gift }! <b>{ $name }</b> takes it from <b>{ $other }</b>: that is steal number { $number }.
    .b = Steal number { $number } for { $gift }! <b>{ $name }</b> takes it from <b>{ $other }</b> at { $table }.
called-back = <h3>🎁 The gifts are opened in { $channel }. Come on over!</h3>
button-to-the-opening = To the opening

## The show

opening-in-private = Peek with <b>Open mine</b>, but don't tell. Once everyone has exactly one gift, I will show them all here, one by one.
button-open-mine = Open mine
mine =
    { $number ->
        [one] 🤫 You have:
       *[other] 🤫 You have { $number } gifts, and will keep one:
    }
mine-not-playing = You have no seat in this game, so there is nothing to open. Enjoy the show!
mine-none = 🫴 Your hands are empty, but not for long: someone is about to hand you a gift.
mine-undescribed = ❓ Whoever brought it has not said what it is. I will ask them.
show-about-to-begin =
    <h3>🎬 The show is about to begin</h3>
    { $total } gifts, one at a time. React to your favourites!
show-running =
    { $number ->
        [0] 🎬 That was the last one. Now for the awards…
       *[other] 🎬 Still wrapped: { $number }
    }
show-paused = ⏸️ The host shows each gift with <b>Next</b>.
show-count = Gift { $number } of { $total }
show-last = 🥁 And finally, gift { $number } of { $total }
show-hint = 👂 The hint was: { $hint }
show-stolen =
    { $number ->
        [one] 😈 Stolen once.
        [2] 😈 Stolen twice!
       *[other] 😈 Stolen { $number } times!
    }
show-handed-over = 🤝 Handed over by { $name }.
button-show-next = Next
button-show-all = Show all
show-all-sure = Show all the remaining gifts at once? That ends the show, and cannot be undone.
next-show = 🎁 The gifts are being opened one by one. To go faster, press <b>Next</b> or <b>Show all</b>.
next-show-paused = 👉 <b>You set the pace:</b> press <b>Next</b> for each gift, or <b>Resume</b> to let the show run.
button-end-with-the-show = End with the show
end-with-the-show-sure = Stop playing now? I even the gifts out, so that each person has exactly one. <b>End with the show</b> then shows them one by one, and <b>End the game</b> all at once.
