### The big screen: the host's link, and what the page says besides the games' own sentences.

button-big-screen = Grand écran
button-replace-link = Remplacer le lien
screen-link =
    <h3>📺 Le grand écran</h3>
    { $link }
    Ouvre-le, active le son, et partage cette fenêtre ou cet onglet avec l’audio, ou affiche-le sur une télé. Il sert juste à regarder : on joue toujours ici.
screen-local = 💻 Ce lien ne s’ouvre que sur l’ordinateur du bot. Pour changer cela, la personne qui le gère peut utiliser <code>partydice setup</code>.
screen-private = <small>Avec ce lien, on voit de la partie ce qu’en voit ce salon, et aucun secret. Il cesse de marcher une heure après la partie. Après <b>Rejouer</b>, il montre la nouvelle.</small>
screen-replace-sure = Remplacer le lien ? L’ancien ne marchera plus, même sur les écrans déjà ouverts.
screen-replaced = ✅ L’ancien lien ne marche plus.
screen-no-link = Cette partie est finie, et n’a pas de lien vers le grand écran. Après <b>Rejouer</b>, le lien passe à la nouvelle partie : appuie sur <b>Espace hôte</b> dans celle-ci.
screen-port-busy = Je ne peux pas ouvrir le grand écran : un autre programme utilise le port { $port } sur mon ordinateur. Ferme-le et réessaie, ou demande à la personne qui gère le bot de définir <code>WEB_PORT</code>. La partie continue sans grand écran.
screen-cannot-listen = Je ne peux pas ouvrir le grand écran sur le port { $port }. Demande à la personne qui gère le bot de vérifier <code>WEB_HOST</code> et <code>WEB_PORT</code> avec <code>partydice doctor</code>. La partie continue sans grand écran.

## The page's own words. No tags. The last three stand on small tags: one short word each.

screen-reconnecting = Connexion perdue. Reconnexion…
screen-full = Trop d’écrans sont ouverts. J’attends que l’un d’eux se ferme…
screen-dead = Ce lien ne marche pas. Il a peut-être été remplacé, ou sa partie est finie. L’hôte peut en obtenir un nouveau.
screen-may-sleep = Cet écran risque de se mettre en veille. Pour l’éviter, désactive la veille et l’économiseur d’écran dans les réglages de l’appareil.
screen-sound-on = Activer le son
screen-sound-off = Couper le son
screen-fullscreen = Plein écran
screen-next = ensuite
screen-away = ailleurs
screen-stolen = Volé !

## Scenes

screen-join = Pour en être, appuie sur <b>Participer</b> dans Discord
screen-join-in = Va dans <b>#{ $channel }</b> sur Discord et appuie sur <b>Participer</b>
screen-roll-call = C’est l’appel ! Appuie sur <b>Je suis là</b> dans Discord
screen-missing = pas encore là
screen-santas-secret = Chacun sait à qui offrir un cadeau. Qui est ton Père Noël ? Ça reste un secret.
screen-santas-until-reveal = Chacun sait à qui offrir un cadeau. Qui est ton Père Noël ? Secret jusqu’à la révélation.
screen-santas-revealed = Plus de secret : le salon montre qui était le Père Noël de qui.
screen-santas-thanks = Merci d’avoir participé !
screen-up-roll = À toi de lancer, <b>{ $name }</b> !
screen-up-pick = <b>{ $name }</b> choisit un paquet…
screen-up-swap = Que va échanger <b>{ $name }</b> ?
screen-up-take = Quel cadeau va prendre <b>{ $name }</b> ?
screen-up-give = <b>{ $name }</b> donne un cadeau… mais à qui ?
screen-up-matchmake = <b>{ $name }</b> impose un échange… mais à qui ?
screen-up-hand_over = <b>{ $name }</b> cède un cadeau… mais à qui ?
screen-up-several = À vous : <b>{ $names }</b>
screen-up-wish = Fais un vœu, <b>{ $name }</b> !
screen-up-lay = Rends un vœu, <b>{ $name }</b>
screen-show = Le spectacle
screen-show-soon = Tout le monde a un cadeau. <b>Qu’y a-t-il dedans ?</b>
screen-thanks = Tout le monde a son cadeau. <b>Merci d’avoir joué !</b>
screen-heats = Les manches
screen-heats-decided = Terminées : <b>{ $number } sur { $total }</b>
screen-final = La finale
screen-champion = { $name } remporte le tournoi !
screen-scan = Pas de Discord ? Scanne pour participer
