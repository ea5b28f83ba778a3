### Anonymous questions.

## Buttons, of at most 32 characters.

button-questions = Questions
# *
button-ask = Question à { $name }
button-answer = Répondre à la n° { $number }
button-mute = Bloquer les questions
button-unmute = Accepter les questions
button-write-first = Écrire à mon Père Noël
button-write-to = Écrire à { $name }

## Anonymous questions

questions-heading =
    <h3>💬 Questions anonymes</h3>
    Tu peux poser une question à la personne que tu gâtes, sans te trahir. Les questions qu’on te pose s’affichent aussi ici.
questions-muted = 🔕 Tu as bloqué les questions : personne ne peut t’en poser.
question-from-gag = La personne qui choisit ton cadeau rigolo demande :
question-from-ordinary = Ton Père Noël secret demande :
question-to = Tu as demandé à <b>{ $name }</b> :
question-erased = <i>Cette question a été effacée.</i>
answer-is = La réponse :
answer-none = <i>Pas encore de réponse.</i>
question-taken = ✅ Je transmets dans deux à dix minutes, pour que l’heure ne te trahisse pas.
answer-taken = ✅ Réponse transmise.
question-empty = C’était vide. Écris quelques mots.
question-kept = Ta question n’a pas été transmise. J’ai gardé ton texte pour la prochaine fois :

## DMs

dm-asked = 💬 Tu as une question anonyme. Réponds-y, ou bloque les questions, dans <a to={ $link }>Mon secret</a>.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-answer = 💬 Ta question a reçu une réponse.

## Questions after a game, and those that a receiver begins

question-from-prize = La personne qui offre le cadeau que tu as gagné demande :
letter-from = <b>{ $name }</b> t’écrit :
letter-to-ordinary = Tu as écrit à ton Père Noël secret :
letter-to-prize = Tu as écrit au sujet du cadeau que tu as gagné :
dm-written = 💬 La personne que tu gâtes t’a écrit. Tu peux répondre dans <a to={ $link }>Mon secret</a>.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-question = Ta question
    .hint = Ton nom n’apparaît pas. Attention à ce que tes mots ne te trahissent pas.
field-answer = Ta réponse
    .hint = Seule la personne qui a posé la question la voit.
field-letter = Ton message
    .hint = Seule la personne qui t’offre ce cadeau le voit.
field-reply = { field-answer }
    .hint = { field-question.hint }

## Refusals. Each says what to do instead.

refused-exchange_already_answered = Tu y as déjà répondu. Ta réponse est dans <b>Questions</b>.
refused-exchange_already_asked = J’ai déjà cette question. Ouvre <b>Questions</b> pour en poser une autre.
refused-exchange_muted = La personne que tu gâtes a bloqué les questions. Sa liste d’envies t’aidera peut-être.
refused-exchange_nobody_to_ask = Un joueur virtuel ne répond pas. Fie-toi à ton instinct.
refused-exchange_no_such_question = Cette question n’est plus là. Rouvre <b>Questions</b>.
refused-exchange_questions_too_fast = Tu peux poser { $number } questions par heure. Réessaie un peu plus tard.
refused-exchange_questions_used_up = Tu as posé tes { $number } questions. Maintenant, fie-toi à ton instinct.
refused-exchange_questions_closed = Il est trop tard pour poser des questions sur ce cadeau.
