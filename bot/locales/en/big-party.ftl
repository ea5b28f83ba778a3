### Gift Dice for a big party: small tables, and the show.

## Small tables

button-start-in-rooms = Start at small tables
invitation-small-tables = 🪑 A big group! We recommend **Start at small tables**: at { $tables } tables everyone rolls as often as in a game of eight. There is one bell, and one show for all.
invitation-length-small = ⏱️ At small tables the game takes about { $shortest } to { $longest } minutes.
next-small-tables = 👉 **Next:** when it is time to play, **Call the roll**, and then **Start at small tables**.
next-small-tables-timed = 👉 **Next:** I will call the roll when the party begins. When enough are here, press **Start at small tables**.
next-small-tables-called = 👉 **Next:** when enough are here, press **Start at small tables**.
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
line-stole = **{ $name }** takes { $gift } from **{ $other }** at { $table }.
    .b = Uproar at { $table }! **{ $name }** swipes { $gift } from **{ $other }**.
line-stole-again = Everyone at { $table } wants { $gift }! **{ $name }** takes it from **{ $other }**: that is steal number { $number }.
    .b = Steal number { $number } for { $gift }! **{ $name }** takes it from **{ $other }** at { $table }.
called-back = ### 🎁 The gifts are opened in { $channel }. Come on over!
button-to-the-opening = To the opening

## The show

opening-in-private = Peek with **Open mine**, but don't tell. Once everyone has exactly one gift, I will show them all here, one by one.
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
    ### 🎬 The show is about to begin
    { $total } gifts, one at a time. React to your favourites!
show-running =
    { $number ->
        [0] 🎬 That was the last one. Now for the awards…
       *[other] 🎬 Still wrapped: { $number }
    }
show-paused = ⏸️ The host shows each gift with **Next**.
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
next-show = 🎁 The gifts are being opened one by one. To go faster, press **Next** or **Show all**.
next-show-paused = 👉 **You set the pace:** press **Next** for each gift, or **Resume** to let the show run.
button-end-with-the-show = End with the show
end-with-the-show-sure = Stop playing now? I even the gifts out, so that each person has exactly one. **End with the show** then shows them one by one, and **End the game** all at once.
