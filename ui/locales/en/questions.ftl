### Anonymous questions.

## Buttons, of at most 32 characters.

button-questions = Questions
# *
button-ask = Ask { $name }
button-answer = Answer no. { $number }
button-mute = Mute questions
button-unmute = Allow questions
button-write-first = Write to your Santa
button-write-to = Write to { $name }

## Anonymous questions

questions-heading =
    <h3>💬 Anonymous questions</h3>
    You can ask your person something without giving yourself away. What your own giver asks shows here too.
questions-muted = 🔕 You have muted questions, so nobody can ask you.
question-from-gag = Whoever is choosing your gag gift asks:
question-from-ordinary = Your Secret Santa asks:
question-to = You asked <b>{ $name }</b>:
question-erased = <i>This question has been erased.</i>
answer-is = The answer:
answer-none = <i>Not answered yet.</i>
question-taken = ✅ I will pass it on in two to ten minutes, so that the timing does not point at you.
answer-taken = ✅ Answered.
question-empty = That was empty. Please type a few words.
question-kept = Your question was not sent. I have kept your words for the next time that you ask:

## DMs

dm-asked = 💬 You have an anonymous question. Answer it, or mute questions, under <a to={ $link }>My secret</a>.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-answer = 💬 Your question has an answer.

## Questions after a game, and those that a receiver begins

question-from-prize = The giver of the gift you won asks:
letter-from = <b>{ $name }</b> writes to you:
letter-to-ordinary = You wrote to your Secret Santa:
letter-to-prize = You wrote about the gift you won:
dm-written = 💬 Your person has written to you. You can answer under <a to={ $link }>My secret</a>.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-question = Your question
    .hint = Your name is not shown. Take care that your words do not give you away.
field-answer = Your answer
    .hint = Seen only by whoever asked.
field-letter = Your message
    .hint = Seen only by whoever is giving you this gift.
field-reply = { field-answer }
    .hint = { field-question.hint }

## Refusals. Each says what to do instead.

refused-exchange_already_answered = You have answered that one already. <b>Questions</b> shows your answer.
refused-exchange_already_asked = I have that question already. Open <b>Questions</b> to ask another.
refused-exchange_muted = Your person has muted questions. Their wishlist may help.
refused-exchange_nobody_to_ask = A computer player has no answers. Trust your instinct.
refused-exchange_no_such_question = That question is not here any more. Open <b>Questions</b> again.
refused-exchange_questions_too_fast = You can ask { $number } questions an hour. Try again a little later.
refused-exchange_questions_used_up = You have asked all { $number } of your questions. Trust your instinct from here.
refused-exchange_questions_closed = It is too late for questions about that gift.
