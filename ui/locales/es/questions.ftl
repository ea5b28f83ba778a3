### Anonymous questions.

## Buttons, of at most 32 characters.

button-questions = Preguntas
# *
button-ask = Preguntar a { $name }
button-answer = Responder la { $number }
button-mute = Silenciar preguntas
button-unmute = Permitir preguntas
button-write-first = Escribir a tu amigo secreto
button-write-to = Escribir a { $name }

## Anonymous questions

questions-heading =
    <h3>💬 Preguntas anónimas</h3>
    Puedes preguntarle algo a quien te tocó sin delatarte. Aquí también ves lo que pregunta quien te regala a ti.
questions-muted = 🔕 Silenciaste las preguntas, así que nadie puede hacerte ninguna.
question-from-gag = Quien elige tu regalo de broma pregunta:
question-from-ordinary = Tu amigo secreto pregunta:
question-to = Le preguntaste a <b>{ $name }</b>:
question-erased = <i>Esta pregunta se borró.</i>
answer-is = La respuesta:
answer-none = <i>Aún sin respuesta.</i>
question-taken = ✅ La entregaré en unos minutos (de dos a diez), para que la hora no te delate.
answer-taken = ✅ Respondida.
question-empty = Eso estaba vacío. Escribe unas palabras, por favor.
question-kept = Tu pregunta no se envió. Guardé tus palabras para la próxima vez que preguntes:

## DMs

dm-asked = 💬 Tienes una pregunta anónima. Respóndela, o silencia las preguntas, en <a to={ $link }>Mi secreto</a>.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-answer = 💬 Tu pregunta ya tiene respuesta.

## Questions after a game, and those that a receiver begins

question-from-prize = Quien te da el regalo que ganaste pregunta:
letter-from = <b>{ $name }</b> te escribe:
letter-to-ordinary = Escribiste a tu amigo secreto:
letter-to-prize = Escribiste sobre el regalo que ganaste:
dm-written = 💬 La persona a quien regalas te ha escrito. Puedes responder en <a to={ $link }>Mi secreto</a>.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-question = Tu pregunta
    .hint = Tu nombre no se muestra. Cuida que no te delate tu forma de escribir.
field-answer = Tu respuesta
    .hint = Solo la ve quien preguntó.
field-letter = Tu mensaje
    .hint = Solo lo ve quien te hace este regalo.
field-reply = { field-answer }
    .hint = { field-question.hint }

## Refusals. Each says what to do instead.

refused-exchange_already_answered = Esa ya la respondiste. Tu respuesta está en <b>Preguntas</b>.
refused-exchange_already_asked = Esa pregunta ya la tengo. Abre <b>Preguntas</b> para hacer otra.
refused-exchange_muted = La persona que te tocó silenció las preguntas. Quizá te ayude su lista de deseos.
refused-exchange_nobody_to_ask = Un robot no tiene respuestas. Confía en tu instinto.
refused-exchange_no_such_question = Esa pregunta ya no está. Vuelve a abrir <b>Preguntas</b>.
refused-exchange_questions_too_fast = Puedes hacer { $number } preguntas por hora. Prueba un poco más tarde.
refused-exchange_questions_used_up = Ya hiciste tus { $number } preguntas. A partir de aquí, confía en tu instinto.
refused-exchange_questions_closed = Ya es tarde para preguntar por ese regalo.
