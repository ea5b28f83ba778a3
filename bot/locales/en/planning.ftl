### Before a party: inviting, its calendar, shipping regions, and taking over the last one's setup.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

option-draw_at = When to close sign-up and draw the names by itself, such as: 1 Dec 12:00 Berlin
    .name = draw_at
option-role = A role to invite, with one ping
    .name = role
option-regions = Shipping regions that no gift should leave, such as: EU, UK, US
    .name = regions
party-opened-on-time = The invitation is up! Press **Join** if you are taking part too. I will draw the names on time and remind everyone. **Host** has the exclusions and the settings.

## Buttons, of at most 32 characters.

button-invite = Invite people
button-nudge-invited = Nudge them
button-cant-come = Can't come
button-can-come = I can come after all
button-excuse = Stay in all the same
button-more-settings = More settings
button-welcome = Invitation and call
button-plan = Draw and shipping
button-reuse = Same as last time
button-updates = Send an update
button-write-update = Write it
button-calendar = Add to calendar

## The invitation

detail-draw-at = 🎩 **Names are drawn:** { $date }
detail-signup-until = 🔒 **Sign-up closes:** { $date }
detail-call = 📞 **Call:** { $link }
detail-regions = 🌍 **Shipping regions:** { $text }
detail-event = 🗓️ [The server's event]({ $link })
invitation-region-tables = 🪑 **Start at small tables** keeps every gift in its shipping region, at { $tables } tables with one bell for all.

## Inviting

invite-heading =
    ### 💌 Invite people
    I ping them once in the party's channel. Nobody gets a DM before they join.
pick-invite-whom = Invite people by name
pick-invite-role = Invite a role
invited = ✅ Invited. Nobody who was invited before, or has answered, is pinged by name again.
invite-no-bots = Bots cannot be invited. Pick people.
nudged = ✅ I have pinged those who have not answered.
who-has-not-answered = **No answer yet ({ $number })**
who-cannot-come = **Cannot come ({ $number })**
invite-ping = 💌 **{ $name }** invites you to **{ $title }**.
invite-nudge = 👋 **{ $name }** would like to know whether you are coming to **{ $title }**.
invite-dms = -# Joining means that I may DM you about this party.
role-not-yours = ⚠️ I have not pinged that role, because you could not ping it there yourself. You can invite by name under **Host**, **Invite people**.
role-not-mine = ⚠️ Discord does not let me ping that role. Ping it yourself, or have it made mentionable and use **Host**, **Invite people**.
role-once = This party has pinged a role already. You can still invite people by name.
declined = Thanks for saying so. The host can see that you cannot come. If that changes, press **Join**.
cant-come-guest = **You can stay in without being there.** The autopilot plays for you, and you still give a gift and get one.
secretsanta--cant-come-guest = **You can stay in without being there.** You still give a gift and get one.
cant-come-leave = Or leave the party altogether.
own-excused = 🏝️ You have said that you cannot come, and are staying in.
tally-invited = 💌 No answer yet: **{ $unanswered }** · cannot come: **{ $declined }**

## The host's updates

update-explained =
    ### 📣 Send an update
    It goes to the party's channel, and pings every guest once.
update-sent = ✅ Your update is on its way.
update-latest = 📣 **The latest update**
update-from = 📣 **{ $name }** has news of **{ $title }**:

## More settings

settings-heading =
    ### 🗓️ More settings
    - **Invitation and call**: a few lines of your own, the call's link, and a Discord event.
    - **Draw and shipping**: a time for the draw, the last day for posting, shipping regions, and revealing the Santas.
call-no-link = ⚠️ The call's link is unchanged, because this does not begin with https:// or has a space in it: { $text }
event-not-yours = ⚠️ There is no Discord event, because you could not make one yourself. That takes { $permissions }.
event-not-mine = ⚠️ There is no Discord event, because I am missing { $permissions }. Guests can still use **Add to calendar**.
event-needs-time = ⚠️ A Discord event needs a date with a time of day. Set one under **Party details**, and then switch the event on.
event-join = The invitation is in { $link }
dm-host-event = ⚠️ I could not update the party's event. I may lack the permission to create events, or the server may have too many. Please check the event yourself. The party goes on.
calendar-file = 📅 Open this file to add the party to your calendar. If the date changes, fetch it again.
calendar-no-date = This party has no date just now.

## Without the host

next-draw-at = 🎩 I will draw the names on { $date }.
next-guests = 👉 That takes more guests than have joined so far.
next-remind = 👉 Some guests have more to fill in. I remind them a day before, or you can **Send a reminder** now.
panel-no-draw = ⚠️ As things stand, no draw is possible. **Exclusions** says why.
dm-host-draw_in_doubt = ⚠️ **I am to draw the names within a day, and as things stand I cannot.**
dm-host-draw_failed = ⚠️ **I could not draw the names on time.** Nothing has changed, and no guest was told. Once this is mended, press **Draw names** or set another time.
dm-eve = 🔔 **It is nearly time!**
party-time = 🎉 **It is time for { $title }!**
party-time-roll = Press **I'm here**. The host starts the game, and whoever has not answered by then starts on the autopilot.
tally-wishlists = 📝 Wishlists written: **{ $number } of { $total }**

## Shipping regions

pick-region = Choose your shipping region
todo-region = - Choose your shipping region.
own-region = 🌍 Your shipping region is **{ $region }**.
own-region-joins = It has too few guests, so it joins **{ $region }**, and your gifts may cross that border.
own-region-asked = 🔔 I have asked the host to move you to **{ $region }**.
assignment-abroad = 🌍 They are in **{ $region }**, so this gift leaves your shipping region.
region-first = 🌍 To join, first choose where gifts for you should be shipped.
region-moved = 🌍 The host has moved **{ $name }** to another shipping region. If that changes a name for anyone, I tell them.
region-request = 🌍 **{ $name }** asks to move to **{ $region }**. Answer under **Let in**.
region-move-explained = 🌍 Wrong region? Until you have a gift ready, choosing another asks the host to move you. You may then get a new name.
tally-regions = 🌍 Regions chosen: **{ $number } of { $total }**
regions-unusable = ⚠️ The regions are unchanged. Name 2 to { $most }, with commas between them and at most { $number } characters each, under **More settings**. You typed: { $text }
region-absorbed = ⚠️ **{ $region }** has too few guests, so it joins **{ $other }**. Some gifts will cross that border.
region-small = ⚠️ So few guests are in **{ $regions }** that they can work out some pairs from their own.
region-placed = 🌍 Placed in the largest region, for want of a choice: { $names }
region-unpicked =
    { $number ->
        [one] 🌍 One guest has not chosen a shipping region, and would be placed in **{ $region }**.
       *[other] 🌍 { $number } guests have not chosen a shipping region, and would be placed in **{ $region }**.
    }
dm-host-regions = 🌍 A word about the shipping regions:
news-regions = 🌍 **This party has shipping regions now.** Please choose yours under **My secret**.
news-placed = 🌍 **You had chosen no shipping region, so I have put you in the largest.** If that is wrong, tell the host.
news-move = 🌍 **The host has answered your request for another region.**
news-abroad = 🌍 **A gift of yours may have to be shipped to another region.**
news-placed-movable = 🌍 **You had chosen no shipping region, so I have put you in the largest.** If that is wrong, choose another under **My secret**, **More**, before you buy a gift.
start-one-ring = 🌍 In one ring, gifts cross the shipping regions. **Start at small tables** keeps them apart.

## Next year

reuse-offer = ♻️ **This server's last party had:** { $text }
reuse-households =
    { $number ->
        [one] one household
       *[other] { $number } households
    }
reuse-settings = settings of its own
reused = ✅ Taken over from the last party. What you had set already stays.
reuse-gone = Nothing of the last party is kept any more.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-welcome = A few lines of your own
    .hint = They stand at the top of the invitation.
field-call = The call's link
    .hint = Everyone who can read the channel sees it.
    .example = https://meet.example.com/party
field-event = Discord event
    .hint = The whole server sees its title, date, kind of gift and budget.
field-draw_at = Time of the draw
    .hint = Sign-up closes then, and any names are drawn without you.
    .example = 1 Dec 12:00 Berlin
field-post_by = Last day for posting
    .hint = Left empty, it follows from the date.
    .example = 12 Dec
field-regions = Shipping regions
    .hint = Each guest picks one in order to join, and gifts stay within it.
    .example = EU, UK, US
field-reveal = Reveal the Santas at the end
    .hint = The invitation says so. It can be switched on only before the draw.
field-update = Your update

## Refusals

refused-exchange_draw_after_party = The draw has to come before the party. Move one of the two.
refused-exchange_post_before_draw = The draw has to come before the last day for posting. Move one of the two.
refused-exchange_post_after_date = The last day for posting cannot be after the day on which the gifts are due. Move one of the two.
refused-exchange_needs_a_time = The draw needs a time of day as well, such as `1 Dec 12:00 Berlin`.
refused-exchange_nobody_to_nudge = Everyone has answered, or was pinged less than a day ago. Try again tomorrow.
refused-exchange_regions_locked = The shipping regions are settled by now, and cannot change.
refused-exchange_region_gift_bought = You have a gift ready already, so your region stays as it is.
refused-exchange_region_first = Please press **Join**, and choose your shipping region.
refused-exchange_too_many_invited = A party can invite { $number } people by name. Invite a role instead.
refused-exchange_too_many_updates = A party can send { $number } updates. Please write in the channel yourself.
refused-exchange_update_sent = That update has been sent already.
