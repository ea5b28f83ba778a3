### Add guests, and their invitations.

## Buttons, of at most 32 characters

button-add-guests = Add guests
button-preview = Preview
button-add-them = Add them
button-households-off = Ignore households or teams
button-households-on = Use households or teams
button-regions-off = Ignore the regions
button-regions-on = Use the regions
button-invitations = Invitations
button-mail-again = Mail them again

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-list = Paste a list
    .hint = One guest a line, with an e-mail address if you like. Cells from a spreadsheet work too.
    .example = Ann Lee, ann@example.com
field-list-file = Or upload a file
    .hint = CSV, .xlsx, .xls or .ods. It may have the columns Name, E-mail, Household and Region.
field-listed-name = Name
    .hint = Leave it empty to take them off the list.
field-listed-email = E-mail address
field-listed-household = Household or team
field-listed-region = Region

## The preview. $text lists what a sentence is about, and $number counts that.

list-preview =
    <h3>📋 Preview</h3>
    New guests: <b>{ $number }</b>. Nobody is added until you press <b>Add them</b>.
list-correct = Correct or drop a guest
list-namesakes = ⛔ More than one is called <b>{ $text }</b>. Tell them apart below, or drop one.
list-long-name = ⛔ Too long for a name: <b>{ $text }</b>. Shorten it below.
list-no-room = ⛔ That is too many. Places left: <b>{ $text }</b>.
list-known = Here already, and not added again ({ $number }): { $text }
list-repeated = Listed again with the same address, and counted once ({ $number }): { $text }
list-skipped = Rows that name no guest, left out ({ $number }): { $text }
list-other-sheet = Other sheets are not read ({ $number }): { $text }
list-unused-column = Columns that are not used ({ $number }): { $text }. To use one, head it Name, Surname, E-mail, Household or Region.
list-name-guessed = ⚠️ Named after their e-mail address ({ $number }): { $text }
list-bad-email = ⚠️ Their e-mail address is not valid, and is left out ({ $number }): { $text }
list-households = 🏠 People of one household or team will not draw each other: { $text }
list-households-off = 🏠 These households or teams are ignored: { $text }
list-households-unused = 🏠 Households count only before a draw, so these are ignored: { $text }
list-household-too-large = ⚠️ Ignored, since no draw could keep so many apart: { $text }
list-regions = 🌍 Gifts will stay within each region: { $text }
list-regions-off = 🌍 These regions are ignored: { $text }
list-regions-unused = 🌍 Regions that are ignored: { $text }. Before its draw, a party takes two to ten, with short names.
list-no-region = ⚠️ They have no region, so they join once they have picked one ({ $number }): { $text }
list-mailed = ✉️ Invitations by e-mail: <b>{ $number }</b>
list-no-mail = ✉️ I have no mail server, so the e-mail addresses are not kept. You get the invitations to hand out.
list-added = ✅ Guests added: <b>{ $number }</b>

## Refusals

list-empty = I found no guest in that. Give one name a line, or a file with a column of names.
list-too-long = That list has { $number } people, and a party takes { $most }.
list-too-large = That is too large for a guest list. It can have { $number } MB, { $unpacked } MB unpacked, and { $rows } rows. Copy the names into a new file.
list-unreadable = I cannot read that file. Save it as CSV or .xlsx, without a password, or paste the names.
list-out-of-date = That preview is out of date. Press <b>Add guests</b> again.
list-mend-first = Please correct what the preview marks first.

## Invitations

invitations-heading =
    <h3>💌 Invitations</h3>
    Give each person their own. It works once, and then gives them a link that no host sees.
invitations-unused = 💌 Invitations not opened yet: <b>{ $number }</b>
invitations-refused = ⚠️ The e-mail did not get through to <b>{ $names }</b>. Hand over the invitation yourself, or add them again with another address.
invitations-no-device = <small>For a child without a phone, press <b>Bring someone</b> under <b>More</b>, and type their name.</small>
invitations-none = Every invitation has been opened.
invitations-whose = Show one invitation
invitations-print = Cards to print
# On a printed card, in at most 50 characters.
card-scan = Scan this with your phone. It is only for you.
mail-again-sure = Mail the invitation again to those who have not opened it? Nobody gets more than { $number } in all.
mailed-again = ✉️ Invitations that go out again: <b>{ $number }</b>
draw-not-yet-come = 💌 Some have not opened their invitation yet: <b>{ $names }</b>. They are drawn all the same, so be sure that they will take part.
