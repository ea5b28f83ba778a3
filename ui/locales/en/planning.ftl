### A party's details, dates, updates, and taking over the last one's setup.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

party-opened-draw = The invitation is up! Press <b>Join</b> on it if you are taking part too. Once everyone is in, press <b>Host</b> and then <b>Draw names</b>.
option-draw_at = When to close sign-up and draw the names by itself, such as: 1 Dec 12:00 Berlin
    .name = draw_at
option-role = A role to invite, with one ping
    .name = role
option-regions = Regions that no gift should leave, such as: EU, UK, US
    .name = regions
party-opened-on-time = The invitation is up! Press <b>Join</b> on it if you are taking part too. I will draw the names on time and remind everyone. <b>Host</b> has all the rest.

## Buttons, of at most 32 characters.

# *
button-details = Party details
button-rehearse = Rehearse in a thread
button-retype = Type the date again
button-cant-come = Can't come
button-welcome = Invitation and call
button-plan = Dates and regions
button-reuse = Same as last time
button-updates = Send an update
button-write-update = Write it
button-calendar = Add to calendar

## The host's panel

rehearsal-open = 🎭 Your rehearsal is in { $thread }, with computer players. Nothing there touches the real party.
rehearsal-no-thread = I cannot make a thread here. To rehearse, use <code>/{ $command } new</code> in another channel.
rehearsal-no-permission = For a rehearsal in a thread I need more permissions: { $permissions }. Or use <code>/{ $command } new</code> in another channel.

## The invitation

detail-event = 🗓️ <a to={ $link }>Server event</a>

## The host's updates

update-explained =
    <h3>📣 Send an update</h3>
    It goes to the party's channel, and pings every guest once.
update-sent = ✅ Your update is on its way.
update-latest = 📣 <b>The latest update</b>
update-from = 📣 <b>{ $name }</b> has news of <b>{ $title }</b>:

## More settings

call-no-link = ⚠️ The call's link is unchanged, because this does not begin with https:// or has a space in it: { $text }
event-not-yours = ⚠️ There is no Discord event, because you could not make one yourself. That takes { $permissions }.
event-not-mine = ⚠️ There is no Discord event, because I am missing { $permissions }. Guests can still use <b>Add to calendar</b>.
event-needs-time = ⚠️ A Discord event needs a date with a time of day. Set one under <b>Party details</b>, and then switch the event on.
event-join = The invitation is in { $link }
dm-host-event = ⚠️ I could not update the party's event. I may lack the permission to create events, or the server may have too many. Please check the event yourself. The party goes on.
calendar-file = 📅 Open this file to add the party to your calendar. If the date changes, fetch it again.
calendar-no-date = This party has no date just now.

## Without the host

next-draw-at = 🎩 I will draw the names on { $date }.
next-guests = 👉 That takes more guests than have joined so far.
next-remind = 👉 Some guests have more to fill in. I remind them a day before, or you can <b>Send a reminder</b> now.
panel-no-draw = ⚠️ As things stand, no draw is possible. <b>Exclusions</b> says why.
dm-host-draw_in_doubt = ⚠️ <b>I am to draw the names within a day, and as things stand I cannot.</b>
dm-host-draw_failed = ⚠️ <b>I could not draw the names on time.</b> Nothing has changed, and no guest was told. Once this is mended, press <b>Draw names</b> or set another time.
dm-eve = 🔔 <b>It is nearly time!</b>
party-time = 🎉 <b>It is time for { $title }!</b>
party-time-roll = Press <b>I'm here</b>. The host starts the game, and whoever has not answered by then starts on the autopilot.
tally-wishlists = 📝 Wishlists written: <b>{ $number } of { $total }</b>

## Regions

pick-region = Choose your region
todo-region = <li>Choose your region.</li>
own-region = 🌍 Your region is <b>{ $region }</b>.
own-region-joins = It has too few guests, so it joins <b>{ $region }</b>, and your gifts may cross that border.
own-region-asked = 🔔 I have asked the host to move you to <b>{ $region }</b>.
assignment-abroad = 🌍 They are in <b>{ $region }</b>, so this gift leaves your region.
region-moved = 🌍 The host has moved <b>{ $name }</b> to another region. If that changes a name for anyone, I tell them.
region-request = 🌍 <b>{ $name }</b> asks to move to <b>{ $region }</b>. Answer under <b>Let in</b>.
region-move-explained = 🌍 Wrong region? Until you have a gift ready, choosing another asks the host to move you. You may then get a new name.
tally-regions = 🌍 Regions chosen: <b>{ $number } of { $total }</b>
regions-unusable = ⚠️ The regions are unchanged. Name 2 to { $most }, with commas between them and at most { $number } characters each, under <b>Party</b>, <b>Settings</b>. You typed: { $text }
region-absorbed = ⚠️ <b>{ $region }</b> has too few guests, so it joins <b>{ $other }</b>. Some gifts will cross that border.
region-small = ⚠️ So few guests are in <b>{ $regions }</b> that they can work out some pairs from their own.
region-placed = 🌍 Placed in the largest region, for want of a choice: { $names }
region-unpicked =
    { $number ->
        [one] 🌍 One guest has not chosen a region, and would be placed in <b>{ $region }</b>.
       *[other] 🌍 { $number } guests have not chosen a region, and would be placed in <b>{ $region }</b>.
    }
dm-host-regions = 🌍 A word about the regions:
news-regions = 🌍 <b>This party has regions now.</b> Please choose yours under <b>My secret</b>.
news-placed = 🌍 <b>You had chosen no region, so I have put you in the largest.</b> If that is wrong, tell the host.
news-move = 🌍 <b>The host has answered your request for another region.</b>
news-abroad = 🌍 <b>A gift of yours may be for someone in another region.</b>
news-placed-movable = 🌍 <b>You had chosen no region, so I have put you in the largest.</b> If that is wrong, choose another under <b>My secret</b>, <b>More</b>, before you buy a gift.
start-one-ring = 🌍 In one ring, gifts cross the regions. <b>Start at small tables</b> keeps them apart.

## Next year

reuse-offer = ♻️ <b>This server's last party had:</b> { $text }
reuse-households =
    { $number ->
        [one] one household
       *[other] { $number } households
    }
reuse-settings = settings of its own
reused = ✅ Taken over from the last party. What you had set already stays.
reuse-gone = Nothing of the last party is kept any more.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-welcome = A few lines of your own
    .hint = They stand at the top of the invitation.
field-call = The call's link
    .hint = Everyone who can read the channel sees it.
    .example = https://meet.example.com/party
field-event = Discord event
    .hint = The whole server sees its title, date, kind of gift and budget.
field-draw_at = Time of the draw
    .hint = Sign-up closes then, and I draw any names by myself.
    .example = 1 Dec 12:00 Berlin
field-post_by = Last day for posting
    .hint = Left empty, it follows from the date.
    .example = 12 Dec
field-regions = Regions
    .hint = Each guest picks one in order to join, and gifts stay within it.
    .example = EU, UK, US
field-update = Your update

## Refusals. Each says what to do instead.

refused-exchange_draw_after_party = The draw has to come before the party. Move one of the two.
refused-exchange_post_before_draw = The draw has to come before the last day for posting. Move one of the two.
refused-exchange_post_after_date = The last day for posting cannot be after the day on which the gifts are due. Move one of the two.
refused-exchange_needs_a_time = The draw needs a time of day as well, such as <code>1 Dec 12:00 Berlin</code>.
refused-exchange_nobody_to_nudge = Everyone has answered, or was pinged less than a day ago. Try again tomorrow.
refused-exchange_regions_locked = The regions are settled by now, and cannot change.
refused-exchange_region_gift_bought = You have a gift ready already, so your region stays as it is.
refused-exchange_region_first = Please press <b>Join</b>, and choose your region.
refused-exchange_too_many_invited = A party can invite { $number } people by name. Invite a role instead.
refused-exchange_too_many_updates = A party can send { $number } updates. Please write in the channel yourself.
refused-exchange_update_sent = That update has been sent already.

## Settings, and the reply to a new party

button-budget-and-date = Budget and date
button-reveal-on = Reveal Santas at the end
button-reveal-off = Keep Santas secret
button-last-time = Like the last party
ask-handover = <li><b>How are gifts handed over?</b> By post, unless you say otherwise.</li>
ask-budget-and-date = <li><b>What may a gift cost, and when is the day?</b></li>
ask-reveal = <li><b>Are the Santas revealed at the end?</b> That must be said before the draw.</li>
setting-reveal-on = 🎭 The Santas are revealed at the end.
setting-reveal-off = 🤫 The Santas stay secret.
setting-reveal-fixed = <small>That cannot change any more: guests must know it before the draw.</small>
setting-revealed = <small>That cannot change any more: they have been revealed.</small>
no-reveal-sure = Keep the Santas secret? The names are drawn, so you cannot bring the reveal back.
reuse-nothing = This server has had no party with anything that this one lacks.
