### The draw, exclusions, and guests without a Santa.

## Buttons, of at most 32 characters.

button-draw = Estrai i nomi
button-exclusions = Esclusioni
button-lift = Togli un'esclusione
button-draw-now = Estrai ora
button-draw-without = Senza robot
button-draw-with = Con i robot
button-redraw = Estrai di nuovo
button-give-to-another = Do il mio a questa persona
button-second-gift = Faccio un secondo regalo

## The draw

drawn = I nomi sono estratti, e sto avvisando il gruppo.
names-drawn = 🎩 <b>I nomi sono estratti!</b> Il tuo sta arrivando in DM. Puoi anche leggerlo in privato quando vuoi, con <b>Segreto</b> o <code>/{ $command } me</code>.
small-group = ⚠️ In un gruppo così piccolo, dal proprio abbinamento se ne possono dedurre altri.
assignment-gag =
    🎭 Scegli un <b>regalo scherzo</b> per <b>{ $name }</b>.
    Partirà con quello in mano, ma non spedirlo ancora: a chi resta lo decidono i dadi.
assignment-ordinary =
    🎅 Fai un normale <b>regalo da Babbo segreto</b> a <b>{ $name }</b>.
    Non è in gioco, quindi non deve aspettare la partita.
wishlist-of = Lista dei desideri di <b>{ $name }</b>:
wishlist-none = <b>{ $name }</b> non ha ancora una lista dei desideri. Ti avviso quando la scrive.
address-of = Indirizzo di <b>{ $name }</b>:
address-none = <b>{ $name }</b> non ha ancora dato un indirizzo. Ti avviso appena c'è.
address-ask = Puoi chiederlo in <b>Domande</b>.
obstacle-too-few =
    { $names ->
        [2] Per una doppia estrazione servono almeno tre persone. Invita qualcuno a premere <b>Partecipa</b>.
       *[other] Per un'estrazione servono almeno due persone. Invita qualcuno a premere <b>Partecipa</b>.
    }
obstacle-crowded = I regali di <b>{ $givers }</b> possono andare solo a <b>{ $receivers }</b>, e i conti non tornano.
obstacle-nobody = Le esclusioni lasciano <b>{ $givers }</b> senza nessuno a cui fare un regalo.
obstacle-relax = Invita altre persone, o togli delle esclusioni per permettere tutto questo:
obstacle-pair = <li>{ $giver } può estrarre { $receiver }</li>
names-and-more = { $names } e { $number } ancora
list-goes-on = …e { $number } ancora
names-drawn-again = 🎩 <b>Chi organizza ha rifatto l'estrazione.</b> Ciò che ti avevo detto non vale più. Il nuovo nome sta arrivando in DM, e lo vedi già con <b>Segreto</b> o <code>/{ $command } me</code>.
draw-computers = A questa festa ci sono dei robot. Se entrano nell'estrazione, a persone vere toccherà comprare loro un regalo.
draw-early = 🎩 <b>Estrarre i nomi adesso?</b> L'estrazione è prevista per { $date }, e qualcuno potrebbe contarci per iscriversi.
redraw-sure =
    <b>Estrarre di nuovo tutti i nomi?</b> C'è chi potrebbe aver già comprato il regalo. Avviso tutto il gruppo, nel canale e in DM.
    { $number ->
        [0] È l'ultima volta che puoi rifare l'estrazione o cambiare le esclusioni.
        [one] Dopo questa estrazione potrai rifarla o cambiare le esclusioni ancora una volta.
       *[other] Dopo questa estrazione potrai rifarla o cambiare le esclusioni altre { $number } volte.
    }
exclusions-changed = 🚫 Chi organizza ha cambiato chi può estrarre chi. Se cambia il tuo abbinamento ti avviso, e lo trovi segnalato in <b>Segreto</b>.
assignment-recheck = ⚠️ Avevi un regalo pronto per un'altra persona. Va bene anche per questa?
no-name-gag = ⏳ Non resta nessuno per cui scegliere un regalo scherzo, quindi portane uno qualsiasi. Ti avviso se cambia qualcosa.
no-name-ordinary = ⏳ Per ora a nessuno serve un Babbo segreto, quindi non devi fare regali. Ti avviso se cambia qualcosa.
no-giver-gag = ⏳ Per ora nessuno può scegliere un regalo scherzo per te. Inizierai comunque la partita con un regalo.
no-giver-ordinary = ⏳ Il gruppo è cambiato e nessun Babbo segreto è libero per te. Chiedo agli ospiti se qualcuno si offre, senza fare il tuo nome.
santa-offered = 🙋 <b>{ $name }</b> vorrebbe farti da Babbo segreto. Posso mostrare il tuo nome, i tuoi desideri e il tuo indirizzo?

## The host's panel

exclusions-heading =
    <h3>🚫 Chi non deve estrarre chi</h3>
    🏠 In una <b>famiglia</b> o in un team nessuno estrae gli altri. Lo ripropongo l'anno prossimo.
    ↔️ <b>Due persone</b> restano separate solo per questa volta.
    ➡️ <b>A senso unico</b>, una persona non ne estrae un'altra.
    <small>Puoi indicare anche chi non partecipa ancora. Se possibile, evito anche gli abbinamenti dell'anno scorso e che due persone si estraggano a vicenda.</small>
exclusions-after-draw =
    I nomi sono estratti, quindi una nuova esclusione può cambiarne alcuni. Un regalo da Babbo segreto già pronto resta, e così un nome senza alternative. Ogni modifica viene annunciata a tutta la festa.
    { $number ->
        [0] Non puoi più cambiare le esclusioni né rifare l'estrazione.
        [one] Puoi cambiare le esclusioni o rifare l'estrazione ancora una volta.
       *[other] Puoi cambiare le esclusioni o rifare l'estrazione altre { $number } volte.
    }
exclusions-none = Non ci sono ancora esclusioni.
exclusions-whom = Quali nomi non devono capitare a <b>{ $name }</b>?
exclusions-lift = Togliere un'esclusione non cambia gli abbinamenti, a meno che non colmi un buco nell'estrazione.
exclusions-lift-which = Quale togli?
# These three are also choices in a list, so they have no tags. Names follow the third.
exclusion-one-way = ➡️ { $giver } non estrae { $receiver }
exclusion-mutual = ↔️ { $first } e { $second } non si estraggono a vicenda
exclusion-household = 🏠 Famiglia o team:
exclusion-unnamed = { $number } dell'ultima volta, non ancora qui
# At most 150 characters each.
pick-household = 🏠 Aggiungi una famiglia o un team
pick-mutual = ↔️ Tieni separate due persone
pick-one-way = ➡️ A senso unico: scegli chi regala
pick-one-way-to = Scegli una o più persone

## A guest without a Santa

step-in-heading = <h3>🎅 Offriti per chi non ha un Babbo segreto</h3>
