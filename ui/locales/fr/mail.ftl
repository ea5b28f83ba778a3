### E-mail for guests by link. No mail holds a secret.

## On a guest's page

button-mail = Nouvelles par e-mail
field-mail = Ton adresse e-mail
    .hint = Pour les nouvelles et pour retrouver ton lien. Aucun hôte ne la voit. Vide : pas d’e-mails.
    .example = toi@example.com
mail-asked = ✉️ J’écris à { $text }. Ouvre le lien de cet e-mail pour confirmer.
mail-on = ✅ Les nouvelles sont envoyées à { $text }.
mail-off = ✅ Tu ne reçois pas d’e-mails.
mail-no-address = Ce n’est pas une adresse e-mail. Écris-la sous la forme anne@example.com.
mail-too-many = J’ai demandé { $number } fois une confirmation, c’est le maximum. Les nouvelles t’attendent toujours sur ta page.
mail-stopped-before = Cette adresse a demandé à ne plus recevoir d’e-mails. Le lien au bas de chacun de mes e-mails permet de les réactiver.

## The pages that mails lead to

mail-confirm = Envoyer les nouvelles de « <b>{ $title }</b> » à cette adresse ?
button-mail-confirm = Oui, écris-moi
mail-confirmed = Merci. Je t’écrirai quand il y aura du nouveau.
mail-stop = Ne plus écrire à cette adresse, pour aucune fête ? Tu participes toujours à tes fêtes, et les nouvelles t’attendent sur ta page.
button-mail-stop = Ne plus recevoir ces e-mails
mail-stopped = Je n’écris plus à cette adresse.
button-mail-allow = Réactiver les e-mails
mail-allowed = Cette adresse peut de nouveau recevoir des e-mails.
mail-lost = Tu as perdu ton lien ?
mail-lost-address = L’adresse e-mail que tu as confirmée
button-mail-link = M’envoyer mon lien
mail-link-sent = Si un participant a confirmé cette adresse, son lien est en route.

## The mails. A link follows each.

mail-hello = Bonjour { $name },
mail-invitation = { $host } t’invite à participer à « { $title } ». Pas besoin de compte ni d’appli.
    .subject = On t’invite : { $title }
mail-only-for-you = Cette invitation n’est que pour toi et ne sert qu’une fois : merci de ne pas la transférer. Ouvre-la sur ton téléphone ou ton ordinateur pour voir la fête :
mail-confirmation = Quelqu’un a demandé à recevoir à cette adresse les nouvelles de « { $title } », que { $host } organise. Si ce n’est pas toi, ignore simplement cet e-mail. Si c’est bien toi, confirme ici :
    .subject = Confirme ton adresse : { $title }
mail-link = Tu as demandé ton lien personnel pour « { $title } », que { $host } organise.
    .subject = Ton lien : { $title }
mail-drawn = Le tirage au sort est fait pour « { $title } », que { $host } organise. Ta mission t’attend sur ta page.
    .subject = Ta mission est prête : { $title }
mail-news = Il y a du nouveau pour toi au sujet de « { $title } », que { $host } organise.
    .subject = Du nouveau pour toi : { $title }
mail-reminder = Voici un petit rappel au sujet de « { $title } », que { $host } organise.
    .subject = Rappel : { $title }
mail-host = Quelque chose t’attend en tant qu’hôte de « { $title } », une fête ouverte par { $host }.
    .subject = Pour l’hôte : { $title }
mail-keep = Ce lien ouvre ta page personnelle. Toute personne qui l’a peut lire tes secrets, alors ne transfère pas cet e-mail :
mail-footer = Pour ne plus recevoir ces e-mails :
