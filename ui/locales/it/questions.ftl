### Anonymous questions.

## Buttons, of at most 32 characters.

button-questions = Domande
# *
button-ask = Chiedi a { $name }
button-answer = Rispondi alla n. { $number }
button-mute = Silenzia domande
button-unmute = Consenti domande
button-write-first = Scrivi al tuo Babbo segreto
button-write-to = Scrivi a { $name }

## Anonymous questions

questions-heading =
    <h3>💬 Domande anonime</h3>
    Puoi chiedere qualcosa alla persona che hai estratto, senza farti scoprire. Qui vedi anche le domande di chi ha estratto te.
questions-muted = 🔕 Hai silenziato le domande, quindi nessuno può fartene.
question-from-gag = Chi sceglie il tuo regalo scherzo chiede:
question-from-ordinary = Il tuo Babbo segreto chiede:
question-to = Hai chiesto a <b>{ $name }</b>:
question-erased = <i>Questa domanda è stata cancellata.</i>
answer-is = La risposta:
answer-none = <i>Ancora senza risposta.</i>
question-taken = ✅ La consegno tra qualche minuto (da due a dieci), così l'orario non ti tradisce.
answer-taken = ✅ Risposta inviata.
question-empty = Era vuoto. Scrivi qualche parola, per favore.
question-kept = La tua domanda non è stata inviata. Ho conservato le tue parole per la prossima volta:

## DMs

dm-asked = 💬 Hai una domanda anonima. Rispondi, o silenzia le domande, in <a to={ $link }>Segreto</a>.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-answer = 💬 La tua domanda ha una risposta.

## Questions after a game, and those that a receiver begins

question-from-prize = Chi ti dà il regalo che hai vinto chiede:
letter-from = <b>{ $name }</b> ti scrive:
letter-to-ordinary = Hai scritto al tuo Babbo segreto:
letter-to-prize = Hai scritto a proposito del regalo che hai vinto:
dm-written = 💬 La persona a cui fai il regalo ti ha scritto. Puoi rispondere in <a to={ $link }>Segreto</a>.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-question = La tua domanda
    .hint = Il tuo nome non compare. Occhio a non tradirti con le parole.
field-answer = La tua risposta
    .hint = La vede solo chi ha fatto la domanda.
field-letter = Il tuo messaggio
    .hint = Lo vede solo chi ti fa questo regalo.
field-reply = { field-answer }
    .hint = { field-question.hint }

## Refusals. Each says what to do instead.

refused-exchange_already_answered = A quella hai già risposto. La tua risposta è in <b>Domande</b>.
refused-exchange_already_asked = Quella domanda ce l'ho già. Apri <b>Domande</b> per farne un'altra.
refused-exchange_muted = La persona che hai estratto ha silenziato le domande. La sua lista dei desideri può aiutarti.
refused-exchange_nobody_to_ask = Un robot non ha risposte. Fidati del tuo istinto.
refused-exchange_no_such_question = Quella domanda non c'è più. Riapri <b>Domande</b>.
refused-exchange_questions_too_fast = Puoi fare { $number } domande all'ora. Riprova un po' più tardi.
refused-exchange_questions_used_up = Hai fatto tutte le tue { $number } domande. Da qui in poi, fidati del tuo istinto.
refused-exchange_questions_closed = È troppo tardi per fare domande su quel regalo.
