### The draw, exclusions, and guests without a Santa.

## Buttons, of at most 32 characters.

button-draw = Draw names
button-exclusions = Exclusions
button-lift = Lift an exclusion
button-draw-now = Draw now
button-draw-without = Draw without them
button-draw-with = Draw with them
button-redraw = Draw again
button-give-to-another = Give mine to them
button-second-gift = Give a second gift

## The draw

drawn = The names are drawn, and everyone is being told.
names-drawn = 🎩 <b>The names are drawn!</b> Yours is on its way by DM. You can also read it in private, now or any time, with <b>My secret</b> or <code>/{ $command } me</code>.
small-group = ⚠️ In a group this small, people can work out some pairs from their own.
assignment-gag =
    🎭 You choose a <b>gag gift</b> for <b>{ $name }</b>.
    They start the game with it. Don't ship it yet: the dice decide who keeps it.
assignment-ordinary =
    🎅 You give an ordinary <b>Secret Santa gift</b> to <b>{ $name }</b>.
    It is not played for, so it need not wait for the game.
wishlist-of = Wishlist of <b>{ $name }</b>:
wishlist-none = <b>{ $name }</b> has no wishlist yet. I will tell you when that changes.
address-of = Address of <b>{ $name }</b>:
address-none = <b>{ $name }</b> has given no address yet. I will tell you as soon as there is one.
address-ask = You can ask for it under <b>Questions</b>.
obstacle-too-few =
    { $names ->
        [2] A double draw takes at least three guests. Ask more people to press <b>Join</b>.
       *[other] A draw takes at least two guests. Ask more people to press <b>Join</b>.
    }
obstacle-crowded = <b>{ $givers }</b> may only give to <b>{ $receivers }</b>, and that is too few to go round.
obstacle-nobody = The exclusions leave <b>{ $givers }</b> nobody to give to.
obstacle-relax = Invite more people, or lift exclusions so that all of this is allowed:
obstacle-pair = <li>{ $giver } may give to { $receiver }</li>
names-and-more = { $names } and { $number } more
list-goes-on = …and { $number } more
names-drawn-again = 🎩 <b>The host has drawn the names again.</b> What you were told before no longer holds. Yours is on its way by DM, and <b>My secret</b> or <code>/{ $command } me</code> shows it now.
draw-computers = There are computer players at this party. If they are in the draw, real guests will be told to buy gifts for them.
draw-early = 🎩 <b>Draw the names now?</b> They are to be drawn on { $date }, and guests may be counting on that to join.
redraw-sure =
    <b>Draw all the names again?</b> Guests may have bought their gifts already. Everyone is told, in the channel and by DM.
    { $number ->
        [0] This is the last time that you can draw again or change exclusions.
        [one] After this draw, you can draw again or change exclusions once more.
       *[other] After this draw, you can draw again or change exclusions { $number } more times.
    }
exclusions-changed = 🚫 The host has changed who may draw whom. If that changes a name for you, I tell you, and <b>My secret</b> marks it.
assignment-recheck = ⚠️ You had a gift ready for someone else. Does it suit this person too?
no-name-gag = ⏳ Nobody is left for you to choose a gag gift for, so bring any. I will tell you if that changes.
no-name-ordinary = ⏳ Nobody needs a Secret Santa just now, so you owe no gift. I will tell you if that changes.
no-giver-gag = ⏳ Nobody is free to choose a gag gift for you just now. You still start the game with one.
no-giver-ordinary = ⏳ The guest list has changed, and no Secret Santa is free for you. I am asking the guests for a volunteer, without naming you.
santa-offered = 🙋 <b>{ $name }</b> would like to be your Secret Santa. May I show them your name, wishes and address?

## The host's panel

exclusions-heading =
    <h3>🚫 Who must not draw whom</h3>
    🏠 In a <b>household</b> or team, nobody draws anybody else. It is offered again next year.
    ↔️ <b>Two people</b> are kept apart this time only.
    ➡️ <b>One-way</b>, one person does not draw another.
    <small>You can name people who have not joined yet. Where possible, I also avoid last year's pairs, and any two people drawing each other.</small>
exclusions-after-draw =
    The names are drawn, so a new exclusion may change some. A Secret Santa gift that is ready stays, and so does a name for which there is no other. The whole party is told of each change.
    { $number ->
        [0] You cannot change exclusions or draw again any more.
        [one] You can change exclusions or draw again once more.
       *[other] You can change exclusions or draw again { $number } more times.
    }
exclusions-none = There are no exclusions yet.
exclusions-whom = Whom must <b>{ $name }</b> not draw?
exclusions-lift = Lifting an exclusion changes no assignment, unless it closes a gap in the draw.
exclusions-lift-which = Lift which one?
# These three are also choices in a list, so they have no tags. Names follow the third.
exclusion-one-way = ➡️ { $giver } does not draw { $receiver }
exclusion-mutual = ↔️ { $first } and { $second } do not draw each other
exclusion-household = 🏠 Household or team:
exclusion-unnamed = { $number } from last time, not joined yet
# At most 150 characters each.
pick-household = 🏠 Add a household or team
pick-mutual = ↔️ Keep two people apart
pick-one-way = ➡️ One-way: choose the giver
pick-one-way-to = Choose one or more people

## A guest without a Santa

step-in-heading = <h3>🎅 Step in for a guest who has no Secret Santa</h3>
