### E-mail for guests by link. No mail holds a secret.

## On a guest's page

button-mail = Neuigkeiten per E-Mail
field-mail = Deine E-Mail-Adresse
    .hint = Für Neuigkeiten und falls dein Link weg ist. Die Leitung sieht sie nicht. Leer heißt: keine Mails.
    .example = du@example.com
mail-asked = ✉️ Ich schreibe an { $text }. Öffne zum Bestätigen den Link in dieser E-Mail.
mail-on = ✅ Neuigkeiten gehen an { $text }.
mail-off = ✅ Du bekommst keine E-Mails.
mail-no-address = Das ist keine E-Mail-Adresse. Schreib sie so: anna@example.com.
mail-too-many = Ich habe schon { $number }-mal um Bestätigung gebeten. Öfter geht es nicht. Neuigkeiten findest du weiter auf deiner Seite.
mail-stopped-before = Diese Adresse hat meine E-Mails abbestellt. Der Link am Ende jeder meiner E-Mails erlaubt sie wieder.

## The pages that mails lead to

mail-confirm = Soll ich Neuigkeiten zu <b>{ $title }</b> an diese Adresse schicken?
button-mail-confirm = Ja, schreib mir
mail-confirmed = Danke. Ich melde mich, wenn es Neues gibt.
mail-stop = Soll ich nicht mehr an diese Adresse schreiben, zu keiner Feier? Du bleibst bei deinen Feiern dabei und findest Neuigkeiten auf deiner Seite.
button-mail-stop = E-Mails abbestellen
mail-stopped = Diese Adresse bekommt keine E-Mails mehr von mir.
button-mail-allow = E-Mails wieder erlauben
mail-allowed = Diese Adresse kann wieder E-Mails bekommen.
mail-lost = Link verloren?
mail-lost-address = Deine bestätigte E-Mail-Adresse
button-mail-link = Schick mir meinen Link
mail-link-sent = Wenn ein Gast diese Adresse bestätigt hat, ist sein Link unterwegs.

## The mails. A link follows each.

mail-hello = Hallo { $name }!
mail-invitation = { $host } lädt dich zu { $title } ein. Du brauchst kein Konto und keine App.
    .subject = Du bist eingeladen: { $title }
mail-only-for-you = Diese Einladung ist nur für dich und gilt nur einmal, also leite sie bitte nicht weiter. Öffne sie am Handy oder Computer, um die Feier zu sehen:
mail-confirmation = Jemand möchte Neuigkeiten zu { $title }, organisiert von { $host }, an diese Adresse bekommen. Wenn du das nicht warst, ignoriere diese E-Mail einfach. Wenn doch, bestätige es bitte hier:
    .subject = Bitte bestätige deine Adresse: { $title }
mail-link = Du hast um deinen Link zu { $title } gebeten, organisiert von { $host }.
    .subject = Dein Link: { $title }
mail-drawn = Die Namen für { $title }, organisiert von { $host }, sind ausgelost. Dein Los wartet auf deiner Seite.
    .subject = Dein Los ist da: { $title }
mail-news = Es gibt Neuigkeiten für dich zu { $title }, organisiert von { $host }.
    .subject = Neues für dich: { $title }
mail-reminder = Hier kommt eine Erinnerung an { $title }, organisiert von { $host }.
    .subject = Erinnerung: { $title }
mail-host = Du gehörst zur Leitung von { $title }, eröffnet von { $host }, und dort wartet etwas auf dich.
    .subject = Für die Leitung: { $title }
mail-keep = Dieser Link öffnet deine eigene Seite. Wer ihn hat, kann deine Geheimnisse lesen, also leite diese E-Mail bitte nicht weiter:
mail-footer = Um diese E-Mails abzubestellen:
