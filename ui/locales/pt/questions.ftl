### Anonymous questions. Portuguese, model-written.

## Buttons, of at most 32 characters.

button-questions = Perguntas
# *
button-ask = Perguntar a { $name }
button-answer = Responder à nº { $number }
button-mute = Silenciar perguntas
button-unmute = Permitir perguntas
button-write-first = Escrever a quem me tirou
button-write-to = Escrever a { $name }

## Anonymous questions

questions-heading =
    <h3>💬 Perguntas anônimas</h3>
    Você pode perguntar algo a quem vai presentear, sem se revelar. As perguntas de quem presenteia você também aparecem aqui.
questions-muted = 🔕 Você silenciou as perguntas, então ninguém pode lhe perguntar nada.
question-from-gag = Quem está escolhendo o seu presente engraçado pergunta:
question-from-ordinary = Quem tirou você no amigo secreto pergunta:
question-to = Você perguntou a <b>{ $name }</b>:
question-erased = <i>Esta pergunta foi apagada.</i>
answer-is = A resposta:
answer-none = <i>Ainda sem resposta.</i>
question-taken = ✅ Vou passá-la adiante daqui a dois a dez minutos, para o horário não denunciar você.
answer-taken = ✅ Respondido.
question-empty = Ficou em branco. Escreva algumas palavras, por favor.
question-kept = A sua pergunta não foi mandada. Guardei o texto para a próxima vez que você perguntar:

## DMs

dm-asked = 💬 Você tem uma pergunta anônima. Responda, ou silencie as perguntas, em <a to={ $link }>Meu segredo</a>.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-answer = 💬 A sua pergunta foi respondida.

## Questions after a game, and those that a receiver begins

question-from-prize = Quem dá o presente que você ganhou pergunta:
letter-from = <b>{ $name }</b> escreve para você:
letter-to-ordinary = Você escreveu a quem tirou você no amigo secreto:
letter-to-prize = Você escreveu sobre o presente que ganhou:
dm-written = 💬 A pessoa que você presenteia escreveu. Você pode responder em <a to={ $link }>Meu segredo</a>.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-question = Sua pergunta
    .hint = O seu nome não aparece. Cuidado para as suas palavras não denunciarem você.
field-answer = Sua resposta
    .hint = Só quem perguntou vê.
field-letter = Sua mensagem
    .hint = Só quem lhe dá este presente vê.
field-reply = { field-answer }
    .hint = { field-question.hint }

## Refusals. Each says what to do instead.

refused-exchange_already_answered = Você já respondeu a essa. A sua resposta está em <b>Perguntas</b>.
refused-exchange_already_asked = Já recebi essa pergunta. Abra <b>Perguntas</b> para fazer outra.
refused-exchange_muted = Essa pessoa silenciou as perguntas. Talvez a lista de desejos dela ajude.
refused-exchange_nobody_to_ask = Um robô não tem respostas. Siga a sua intuição.
refused-exchange_no_such_question = Essa pergunta não está mais aqui. Abra <b>Perguntas</b> de novo.
refused-exchange_questions_too_fast = Você pode fazer { $number } perguntas por hora. Tente um pouco mais tarde.
refused-exchange_questions_used_up = Você já fez as suas { $number } perguntas. Daqui em diante, siga a sua intuição.
refused-exchange_questions_closed = Já é tarde para perguntas sobre esse presente.
