### Anonymous questions.

## Buttons, of at most 32 characters.

button-questions = Fragen
# *
button-ask = Frage an { $name }
button-answer = Nr. { $number } beantworten
button-mute = Fragen abschalten
button-unmute = Fragen erlauben
button-write-first = Deinem Wichtel schreiben
button-write-to = An { $name } schreiben

## Anonymous questions

questions-heading =
    <h3>💬 Anonyme Fragen</h3>
    Du kannst dein Wichtelkind etwas fragen, ohne dich zu verraten. Auch die Fragen an dich stehen hier.
questions-muted = 🔕 Du hast Fragen abgeschaltet, also kann dich niemand etwas fragen.
question-from-gag = Die Person, die dein Juxgeschenk aussucht, fragt:
question-from-ordinary = Dein Wichtel fragt:
question-to = Du hast <b>{ $name }</b> gefragt:
question-erased = <i>Diese Frage wurde gelöscht.</i>
answer-is = Die Antwort:
answer-none = <i>Noch nicht beantwortet.</i>
question-taken = ✅ Ich gebe sie in zwei bis zehn Minuten weiter, damit dich die Uhrzeit nicht verrät.
answer-taken = ✅ Beantwortet.
question-empty = Das war leer. Bitte schreib ein paar Worte.
question-kept = Deine Frage wurde nicht gesendet. Ich habe deinen Text fürs nächste Mal aufgehoben:

## DMs

dm-asked = 💬 Du hast eine anonyme Frage. Unter <a to={ $link }>Geheim</a> kannst du antworten oder Fragen abschalten.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-answer = 💬 Auf deine Frage gibt es eine Antwort.

## Questions after a game, and those that a receiver begins

question-from-prize = Die Person, von der dein Gewinn kommt, fragt:
letter-from = <b>{ $name }</b> schreibt dir:
letter-to-ordinary = Du hast deinem Wichtel geschrieben:
letter-to-prize = Du hast zu deinem Gewinn geschrieben:
dm-written = 💬 Die Person, die du beschenkst, hat dir geschrieben. Unter <a to={ $link }>Geheim</a> kannst du antworten.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-question = Deine Frage
    .hint = Dein Name wird nicht gezeigt. Pass auf, dass dich deine Worte nicht verraten.
field-answer = Deine Antwort
    .hint = Sieht nur, wer gefragt hat.
field-letter = Deine Nachricht
    .hint = Sieht nur, wer dir dieses Geschenk macht.
field-reply = { field-answer }
    .hint = { field-question.hint }

## Refusals. Each says what to do instead.

refused-exchange_already_answered = Die hast du schon beantwortet. Deine Antwort steht unter <b>Fragen</b>.
refused-exchange_already_asked = Diese Frage habe ich schon. Öffne <b>Fragen</b>, um eine neue zu stellen.
refused-exchange_muted = Dein Wichtelkind hat Fragen abgeschaltet. Vielleicht hilft der Wunschzettel.
refused-exchange_nobody_to_ask = Ein Roboter hat keine Antworten. Hör auf dein Bauchgefühl.
refused-exchange_no_such_question = Die Frage gibt es nicht mehr. Öffne <b>Fragen</b> noch einmal.
refused-exchange_questions_too_fast = Du kannst { $number } Fragen pro Stunde stellen. Versuch es etwas später wieder.
refused-exchange_questions_used_up = Du hast alle deine { $number } Fragen gestellt. Ab hier zählt dein Bauchgefühl.
refused-exchange_questions_closed = Für Fragen zu diesem Geschenk ist es zu spät.
