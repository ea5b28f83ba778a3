### /partydice, and words that are used everywhere.

language-name = English
on = On
off = Off
seconds = { $number } seconds
# In place of the name of a person who asked to be forgotten.
someone = Someone
# Separated by a comma and a space.
computer-names = Holly, Jingle, Pepper, Tinsel, Nutmeg, Comet, Ginger, Frost, Cocoa, Juniper, Waffle, Twinkle

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-partydice = Help and settings for the party games
command-partydice-help = How to get playing, in five lines
command-partydice-language = Choose the language of your private replies and DMs
command-partydice-language-language = The language you would like to read
    .name = language
    .auto = The same as my Discord
command-partydice-forget = Erase everything this bot keeps about you
option-language = The language of the public messages
    .name = language
    .auto = The same as the server
option-turn_limit = Seconds a player has before the autopilot plays their turn (default 45)
    .name = turn_limit
option-narrate = Post each move as a message for everyone. One player can ask for that just for themselves
    .name = narrate

help =
    🎁 <b>Gift Dice</b> is a gift exchange with dice and a hidden bell. Open one with <code>/giftdice new</code>.
    🎅 <b>Secret Santa</b> just draws names, with wishlists. Open one with <code>/secretsanta new</code>.
    🪙 <b>The Wishing Well</b> is a quick race for two to six. Open one with <code>/wishwell new</code>, or <code>/wishwell tournament</code> for up to 100.
    👥 Everyone presses <b>Join</b>, and <b>Host</b> shows the host the next step. On your turn press <b>Roll</b>.
    📖 More: <code>/giftdice rules</code>, <code>/wishwell rules</code>, <code>/partydice language</code>. 🛟 Report a problem to: { $contact }
# The $contact if whoever runs the bot has named none.
contact-owner = <b>{ $name }</b> on Discord, who owns this bot
language-set = From now on I will write to you in English in this server.
language-automatic = From now on I will write to you in your Discord's language.

button-privacy = Privacy
privacy =
    <b>What is kept.</b> For each game and each <code>/secretsanta</code>: its server and channel, the moves, and each player's Discord id, names and language. Also what you type or upload: gifts, photos, wishlists, addresses, codes, expenses and receipts, what you cannot receive, questions, tracking notes, thank-yous and a host's updates. Also your region, and who was invited by name or cannot come. If you give a date as a host, your time zone is remembered. Chat is never read.

    <b>For how long.</b> An address goes as soon as your parcels have arrived. The rest goes 45 days after a party or a Secret Santa ends, and 7 days after a race, a rehearsal or a party that was called off. A Secret Santa, or a party that never starts, closes after 60 quiet days, or 14 days after its date if that is later. Its guests are warned 7 days before. While a parcel is outstanding, they can keep a party for up to 90 more days. Who drew whom is kept for 15 months, so that next year's draw can avoid it. So are the last party's households, regions and settings, which whoever hosts next in that server can take over. Your language and time zone stay until you change or erase them. A server's data goes when the bot is removed from it.

    <b>Who can read it.</b> Players see only what the rules show them, and hosts see expenses and receipts, but no secrets. But whoever runs this bot can read its database. Discord's terms ask them to keep it on an encrypted disk. A host can show what the channel sees on a big screen, to anyone who has its link.

    <b>Erasing.</b> <code>/partydice forget</code> erases your data at once. Messages already posted stay in Discord.
privacy-contact = <b>Questions and problems.</b> Write to: { $contact }
button-forget = Erase my data
forget-sure =
    This erases your name, time zone, gifts, photos, wishlists, addresses, codes, expenses, questions, thank-yous, past draws and your place in a household, in every server.
    You leave any game or Secret Santa you are in, and the others carry on. Messages already posted stay in Discord. It cannot be undone.
forgotten = Done. I keep nothing about you any more.
forgetting = I am erasing your data. It takes a little longer than usual, and finishes by itself.
