### E-mail for guests by link. No mail holds a secret.

## On a guest's page

button-mail = News by e-mail
field-mail = Your e-mail address
    .hint = For news, and to get your link back. No host sees it. Leave it empty for no mail.
    .example = you@example.com
mail-asked = ✉️ I am writing to { $text }. Open the link in that mail to confirm.
mail-on = ✅ News goes to { $text }.
mail-off = ✅ You get no e-mail.
mail-no-address = That is not an e-mail address. Write it like ann@example.com.
mail-too-many = I have asked for a confirmation { $number } times, which is the limit. News still waits on your page.
mail-stopped-before = That address has asked for no more mail. The link at the end of any of my mails allows it again.

## The pages that mails lead to

mail-confirm = Shall I send news of <b>{ $title }</b> to this address?
button-mail-confirm = Yes, write to me
mail-confirmed = Thank you. You will hear from me when there is news.
mail-stop = Shall I stop writing to this address, about any party? You stay in your parties, and news waits on your page.
button-mail-stop = Stop these e-mails
mail-stopped = This address gets no more mail from me.
button-mail-allow = Allow e-mail again
mail-allowed = This address can get mail again.
mail-lost = Lost your link?
mail-lost-address = The e-mail address that you confirmed
button-mail-link = Send me my link
mail-link-sent = If a guest has confirmed that address, their link is on its way.

## The mails. A link follows each.

mail-hello = Hello { $name },
mail-invitation = { $host } invites you to { $title }. You need no account and no app.
    .subject = You're invited: { $title }
mail-only-for-you = This invitation is for you alone, and works once, so please do not forward it. Open it on your phone or computer to see the party:
mail-confirmation = Someone has asked for news of { $title }, which { $host } is hosting, to go to this address. If that was not you, just ignore this mail. If it was, please confirm it here:
    .subject = Please confirm your address: { $title }
mail-link = You have asked for your link to { $title }, which { $host } is hosting.
    .subject = Your link: { $title }
mail-drawn = The names for { $title }, which { $host } is hosting, are drawn. Yours is waiting on your page.
    .subject = Your name is ready: { $title }
mail-news = There is news for you about { $title }, which { $host } is hosting.
    .subject = News for you: { $title }
mail-reminder = This is a reminder of { $title }, which { $host } is hosting.
    .subject = A reminder: { $title }
mail-host = Something is waiting for you as a host of { $title }, which { $host } opened.
    .subject = For the host: { $title }
mail-keep = This link opens your own page. Whoever has it can read your secrets, so please do not forward this mail:
mail-footer = To get no more of these e-mails:
