### Gift Dice: its commands, the table, the opening, the rules and the timer. Spanish, model-written.

giftdice-name = Dados y regalos
giftdice-end-sure = ¿Terminar la fiesta ahora? Todo el mundo abre sus regalos, y yo los reparto para que cada persona tenga exactamente uno.

## Parcels. Keep the names short: they stand in every move.

parcel = { $colour } con { $motif } #{ $number }
colour =
    .red = Rojo
    .blue = Azul
    .yellow = Amarillo
    .green = Verde
    .purple = Morado
    .orange = Naranja
    .teal = Turquesa
    .pink = Rosa
    .brown = Marrón
    .white = Blanco
    .black = Negro
    .silver = Plata
motif =
    .stars = estrellas
    .stripes = rayas
    .dots = lunares
    .hearts = corazones
    .checks = cuadros
    .waves = olas
    .diamonds = rombos
    .trees = pinos
    .rings = aros
    .snowflakes = copos
surprise-gift = una sorpresa
surprise-from = una sorpresa de { $name }
no-gift = nada
holds-count =
    { $number ->
        [0] No tiene regalos
        [one] Tiene 1 regalo
       *[other] Tiene { $number } regalos
    }
# What computer players bring, one to a line.
computer-gifts =
    una taza que dice «Robot más o menos del año»
    una cuchara para la mano izquierda
    un cactus con bufandita
    calcetines con dibujos de otros calcetines
    un rompecabezas de 1000 piezas de niebla
    una vela con olor a teclado nuevo
    un patito de goma que opina de todo
    el calendario del año pasado, casi sin usar
    un bigote de emergencia
    una lata de galletas llena de hilos y agujas
    una piedra mascota, muy bien educada
    un trofeo diminuto por haber venido

## The moves on a die. A .brief has up to three words, and a .short one or two.

face-left = Cada cual pasa un regalo a la izquierda
    .brief = Todos a la izquierda
    .short = izquierda
face-right = Cada cual pasa un regalo a la derecha
    .brief = Todos a la derecha
    .short = derecha
face-swap = Cambia un regalo tuyo por cualquier otro
    .brief = Cambia uno
    .short = cambiar
face-take = Roba un regalo a quien quieras
    .brief = Roba uno
    .short = robar
face-give = Da uno de tus regalos
    .brief = Da uno
    .short = dar
face-nothing = No pasa nada
    .brief = Nada
    .short = nada
face-neighbours = Quienes tienes a los lados intercambian
    .brief = Tus vecinos intercambian
    .short = cambio vecinal
face-matchmake = Haz que dos personas intercambien
    .brief = Dos cualesquiera intercambian
    .short = cambian dos

## The table

phase-collecting = Recolecta
phase-swapping = Intercambio
phase-evening-out = Reparto
phase-over = ¡Colorín colorado!
hint-collecting =
    { $number ->
        [one] Solo un 6 se lleva regalo. El último espera en el centro.
       *[other] Solo un 6 se lleva regalo. Quedan { $number } en el centro.
    }
hint-evening-out = Quien tenga varios regalos se queda con uno y entrega el resto.
prompt-roll = 👉 <b>{ $name }</b>, ¡pulsa <b>Tirar</b>!
prompt-pick = 👉 <b>{ $name }</b>, elige un paquete del centro.
prompt-swap = 👉 <b>{ $name }</b>, elige tu cambio.
prompt-take = 👉 <b>{ $name }</b>, elige qué regalo robas.
prompt-give = 👉 <b>{ $name }</b>, elige a quién le das un regalo.
prompt-matchmake = 👉 <b>{ $name }</b>, elige dos regalos para que cambien de manos.
prompt-hand_over = 👉 <b>{ $name }</b>, entrega un regalo que te sobre a alguien que no tenga.
prompt-rollers = 👉 Les toca <b>Tirar</b>: { $names }
prompt-choosers = 🤔 Eligiendo: { $names }
prompt-holders = 👉 { $names }: toca <b>Entregar</b> los regalos que sobran.
prompt-next = ⏭️ Después: { $names }
hands-centre = <b>En el centro</b>
hint-quoted = «{ $hint }»
prompt-quick-collect = 🍿 Relájate: tiro yo por todo el mundo hasta vaciar el centro.
party-over =
    Cada cual tiene exactamente un regalo. ¡Gracias por jugar! 🎉
    <b>Mi secreto</b> te dice adónde enviar el que trajiste. Pulsa <b>Enviado</b> cuando esté en camino y <b>Recibido</b> cuando llegue el tuyo.
# In the picture: a few words.
caption-rolled = Tirada de { $name }
caption-paused = En pausa
table-alt = La mesa, con { $seats } sillas. Paquetes en el centro: { $centre }.
button-surprise-me = Al azar
button-hand-over = Entregar
button-hands = Quién tiene qué

## Choosing. These stand in selects: no tags, and at most 70 characters besides the gift.

you-rolled = 🎲 Sacaste un { $roll }.
choose-pick = Elige un paquete
choose-take = ¿A quién le robas?
choose-first-swap = ¿Cuál de los tuyos cambias?
choose-swap = ¿Con quién cambias { $gift }?
choose-first-give = ¿Cuál de los tuyos das?
choose-give = ¿A quién le das { $gift }?
choose-first-matchmake = Elige el primer regalo
choose-matchmake = ¿Por cuál se cambia { $gift }?
choose-first-hand_over = ¿Cuál entregas?
choose-hand_over = ¿A quién le das { $gift }?

## A private list whose turn is over

choice-over = Este turno ha terminado, así que aquí ya no hay nada que elegir. La mesa cuenta lo que ha pasado.
choice-passed-empty_handed = 🤷 Pasas el turno: acabas de quedarte sin tu último regalo.
choice-passed-others_empty_handed = 🤷 Pasas el turno: nadie más tiene ya un regalo.
choice-passed-empty_centre = 🤷 Tu 6 se pierde: el último paquete acaba de salir del centro.
choice-passed-no_two_neighbours = 🤷 Pasas el turno: quienes están a tu lado no pueden cambiar.
choice-passed-no_two_holders = 🤷 Pasas el turno: ya no hay dos personas con regalos.
hand-over-later = En tu mesa entrega antes otra persona. Te aviso si se te pasa el turno.
hand-over-nothing = No te sobra ningún regalo, así que no tienes que hacer nada. ¡Relájate!

## Moves. A message's attributes are other ways to say the same.

share = <b>{ $name }</b> recibe { $gift }
shares-and-more = { $shares } y { $number } más
line-collect-began = Los regalos están en el centro. ¡Solo un 6 te da uno!
    .b = ¡Qué montaña de paquetes! Saca un 6 y uno es tuyo.
line-missed = <b>{ $name }</b> saca un { $roll }. No hubo suerte.
    .b = Un { $roll } para <b>{ $name }</b>. Los paquetes ni se inmutan.
    .c = <b>{ $name }</b> agita, sopla, tira y saca… un { $roll }.
    .d = <b>{ $name }</b> saca un { $roll }. ¡Otra vez será!
line-rolled-six = ¡<b>{ $name }</b> saca un 6 y elige paquete!
    .b = ¡Un 6! Acércate al montón, <b>{ $name }</b>.
    .c = Ahí está: ¡un 6 para <b>{ $name }</b>!
line-picked = <b>{ $name }</b> elige { $gift }.
    .b = <b>{ $name }</b> sacude un poquito { $gift } y se lo queda.
    .c = <b>{ $name }</b> ya le había echado el ojo a { $gift }.
line-round = ¡Hay seises! { $shares }. En el centro: { $remaining }.
    .b = Tira todo el mundo: { $shares }. Por repartir: { $remaining }.
line-round-empty = Tira todo el mundo, ¡y ni un solo 6!
    .b = Una ronda entera sin un 6. ¡Otra!
line-swap-began = El reloj oculto ya corre. ¡A cambiar mientras se pueda!
    .b = La campana sonará, y nadie sabe cuándo. ¡Que empiece el intercambio!
line-choosing-swap = <b>{ $name }</b> saca un { $roll } y sale en busca de un cambio…
    .b = ¡Un { $roll }! A <b>{ $name }</b> le toca cambiar.
line-choosing-take = <b>{ $name }</b> saca un { $roll }. ¡Cuidado con esos paquetes!
    .b = ¡Un { $roll }! A <b>{ $name }</b> le toca robar.
line-choosing-give = <b>{ $name }</b> saca un { $roll } y tiene que dar un regalo…
    .b = ¡Un { $roll }! Que se note esa generosidad, <b>{ $name }</b>.
line-choosing-matchmake = <b>{ $name }</b> saca un { $roll } y hará que dos personas intercambien…
    .b = ¡Un { $roll }! <b>{ $name }</b> decide quién cambia con quién.
line-shifted-left = <b>{ $name }</b> saca un { $roll }: ¡cada cual pasa un regalo a la izquierda!
    .b = Un { $roll } de <b>{ $name }</b>, y los paquetes desfilan hacia la izquierda.
    .c = ¡Todo a la izquierda! Cortesía del { $roll } de <b>{ $name }</b>.
line-shifted-right = <b>{ $name }</b> saca un { $roll }: ¡cada cual pasa un regalo a la derecha!
    .b = Un { $roll } de <b>{ $name }</b>, y los paquetes desfilan hacia la derecha.
    .c = ¡Todo a la derecha! Cortesía del { $roll } de <b>{ $name }</b>.
line-swapped = <b>{ $name }</b> le cambia a <b>{ $other }</b> { $gave } por { $got }.
    .b = ¡Trato hecho! <b>{ $name }</b> se lleva { $got }, y <b>{ $other }</b>, { $gave }.
    .c = <b>{ $name }</b> le deja { $gave } a <b>{ $other }</b> y se va silbando con { $got }.
line-took = ¡<b>{ $name }</b> le roba { $gift } a <b>{ $other }</b>!
    .b = ¡Zas! <b>{ $name }</b> le quita { $gift } a <b>{ $other }</b>.
    .c = <b>{ $other }</b> se distrae, y <b>{ $name }</b> se esfuma con { $gift }.
line-gave = <b>{ $name }</b> le da { $gift } a <b>{ $other }</b>.
    .b = ¡Qué detalle! <b>{ $name }</b> le regala { $gift } a <b>{ $other }</b>.
    .c = Con una sonrisa heroica, <b>{ $name }</b> le cede { $gift } a <b>{ $other }</b>.
line-made-swap-neighbours = <b>{ $name }</b> saca un { $roll } y hay cambio vecinal: <b>{ $first }</b> recibe { $secondGift }, y <b>{ $second }</b>, { $firstGift }.
    .b = ¡Un { $roll }! Agáchate, <b>{ $name }</b>: { $secondGift } vuela hacia <b>{ $first }</b>, y { $firstGift }, hacia <b>{ $second }</b>.
line-made-swap-matchmake = <b>{ $name }</b> decide: <b>{ $first }</b> recibe { $secondGift }, y <b>{ $second }</b>, { $firstGift }.
    .b = Por orden de <b>{ $name }</b>, { $secondGift } es para <b>{ $first }</b>, y { $firstGift }, para <b>{ $second }</b>.
line-rested = <b>{ $name }</b> saca un { $roll }. No pasa nada. ¡Uf!
    .b = Un { $roll } para <b>{ $name }</b>. Noche de paz.
    .c = <b>{ $name }</b> saca un { $roll }, y la mesa respira.
line-passed-empty_handed = <b>{ $name }</b> saca un { $roll }, pero no tiene regalo con que jugarlo.
    .b = Un { $roll }, pero <b>{ $name }</b> tiene las manos vacías y pasa.
line-passed-others_empty_handed = <b>{ $name }</b> saca un { $roll }, ¡pero ya tiene todos los regalos!
    .b = Un { $roll }, pero nadie más que <b>{ $name }</b> tiene regalos.
line-passed-empty_centre = <b>{ $name }</b> sacó un { $roll }, pero el último paquete acaba de volar.
    .b = Ese { $roll } llega tarde, <b>{ $name }</b>: el centro está vacío.
line-passed-no_two_neighbours = <b>{ $name }</b> saca un { $roll }, pero no tiene a los lados dos personas con regalo.
    .b = Un { $roll } para <b>{ $name }</b>, pero no hay cambio vecinal posible.
line-passed-no_two_holders = <b>{ $name }</b> saca un { $roll }, pero no hay dos personas con regalos que cambiar.
    .b = Un { $roll } para <b>{ $name }</b>, pero una sola persona tiene todos los regalos.
line-arrived = ¡<b>{ $name }</b> llega corriendo con { $gift } y se sienta!
    .b = Más vale tarde que nunca: aquí está <b>{ $name }</b>, con { $gift }.
line-withdrew = { $gift } se va con <b>{ $name }</b>. { $rest }
    .b = <b>{ $name }</b> se lleva { $gift }. { $rest }
line-withdrew-from = <b>{ $name }</b> trajo { $gift } y se lo lleva: <b>{ $other }</b> lo pierde. { $rest }
withdrew-rest = Lo demás se reparte: { $shares }.
line-rang = ¡La campana! Manos quietas, y a abrir los regalos.
    .b = ¡Tilín, tilín! Se acabó el tiempo.
line-unwrapped = Fin del juego. ¡A abrir los regalos!
    .b = Hasta aquí llegamos. ¡Fuera papeles!
line-handed-over = <b>{ $name }</b> le entrega { $gift } a <b>{ $other }</b>.
    .b = Nadie se va sin nada: <b>{ $other }</b> recibe { $gift } de <b>{ $name }</b>.
line-traded = Nadie se queda con lo que trajo, así que { $shares }.
    .b = Un último cambio, para que nadie se quede con el suyo: { $shares }.

## The opening. A .title and .subtitle stand in the picture.

opening-bell = <h1>🔔 ¡Sonó la campana!</h1>
    .title = ¡Tiempo!
    .subtitle = Manos quietas, y a abrir los regalos
    .alt = Una campana dorada suena sobre paquetes que estallan en confeti.
opening-early = <h1>🎀 ¡Hora de abrir los regalos!</h1>
    .title = ¡A abrir los regalos!
    .subtitle = Todo el mundo a la vez
    .alt = Una campana dorada cuelga sobre paquetes que estallan en confeti.
# What is inside follows on the next line.
opening-entry = <b>{ $name }</b> desenvuelve { $gift } y encuentra…
    .b = <b>{ $name }</b> rasga el papel de { $gift }. Dentro hay…
    .c = <b>{ $name }</b> levanta la tapa de { $gift } y descubre…
    .d = Vuela el papel de { $gift }, y <b>{ $name }</b> tiene en las manos…
# In a big party, where people look for their own name.
opening-entry-short = <b>{ $name }</b> · { $gift }
opening-brought-by = Lo trajo { $bringer }.
opening-undescribed = ❓ Solo { $bringer }, que lo trajo, sabe qué es.
describe-ask = ¿Qué has traído? ¡Cuéntalo!
# Also a form's title.
button-describe = Decir qué es
described = 🎁 ¡Ya lo sabemos! { $bringer } trajo <b>{ $gift }</b>, y lo tiene <b>{ $name }</b>.
opening-their-own = 🪃 ¡Justo el regalo que trajo!
opening-chosen-for = Lo trajo { $bringer }, pensando en { $name }.
opening-found-its-person = 🎯 Lo trajo { $bringer }, ¡pensando justo en esta persona!
opening-found-count =
    { $number ->
        [0] 🎯 ¡<b>Ninguno de los { $total } regalos</b> está con la persona para la que se eligió!
        [one] 🎯 <b>1 de los { $total } regalos</b> está con la persona para la que se eligió.
       *[other] 🎯 <b>{ $number } de los { $total } regalos</b> están con la persona para la que se eligieron.
    }
opening-empty-handed = 🫴 <b>Con las manos vacías, de momento:</b> { $names }
photo-alt = Una foto del regalo: { $gift }

## In My secret

holding = 🤲 <b>Tienes:</b> { $gifts }
holding-nothing = 🤲 Ahora no tienes ningún regalo. Al final, cada cual tendrá exactamente uno.
holding-opened = 🎉 <b>Te tocó:</b> { $gifts }
own-gift = 🎁 <b>Trajiste:</b> { $gift }
own-gift-surprise = 🎁 No has dicho qué has traído. Te lo preguntaré al abrir los regalos.
own-gift-undescribed = <li>No has dicho qué has traído. Pulsa <b>Decir qué es</b>.</li>
own-turn = <li>Te toca <a to={ $link }>en la mesa</a>.</li>
own-hint = 👂 <b>Su pista:</b> { $hint }
own-holders-note = 🔒 Lleva una nota para quien se lo quede.
holders-note = 🔒 <b>Una nota de { $name }, solo para ti:</b>
meant-for-you-held = 🎯 Tienes el regalo que era para ti: { $gift }.
meant-for-you-elsewhere = 🎯 El regalo que era para ti, { $gift }, lo tiene <b>{ $name }</b>.
own-photo-alt = La foto de tu regalo.
wrap-done = ✅ ¡Envuelto! Nadie verá lo que hay dentro hasta la campana.
wrap-empty = Di qué hay dentro, aunque sea con una sola palabra.
no-photo-sure = ¿Quitar la foto de tu regalo? No guardo ninguna copia.
photo-removed = ✅ Foto eliminada.
# At most 100 characters each.
favourite-prompt = Marca un favorito: lo pasarás al final
favourite-is = Tu favorito
leave-takes-gift = ¿Tienes que irte? El piloto automático puede jugar por ti, y conservas tu silla. Si sales, tu regalo sale contigo, y no ganas ninguno.
leave-may-return = Hasta la campana puedes pulsar <b>Unirme</b> de nuevo.
leave-ends-game = Solo quedaría una persona, así que la partida terminaría.
leave-erases-all = Al salir se borra lo que has escrito para esta fiesta.
leave-gift-stays = ¿Tienes que irte? En ambos casos tu regalo sigue en juego y el piloto automático juega por ti, así que das un regalo y recibes otro. Con <b>Salir</b>, además dejo de avisarte.
left-gift-stays = Has dejado la mesa, y el piloto automático juega por ti. Tu regalo sigue en juego: te diré quién lo gana, y tú también recibirás uno.
own-withdrawn = 🚪 Saliste de la partida de dados. Tus regalos de amigo secreto siguen en pie.
own-removed = 🚪 La organización te ha sacado de la partida de dados. Tus regalos de amigo secreto siguen en pie.

## The result and the recap. Awards stand in the picture: keep them short.

last-moves-title = Las últimas jugadas
last-move-handed_over = 🤝 De <b>{ $name }</b> para <b>{ $other }</b>: { $gift }
last-move-not_your_own = 🔀 De <b>{ $name }</b> para <b>{ $other }</b>, para que nadie se quede el suyo: { $gift }
last-move-leaver = 🧳 De <b>{ $name }</b>, que se ha ido, para <b>{ $other }</b>: { $gift }
last-move-gone = 🧳 <b>{ $name }</b> pierde { $gift }: quien lo trajo se ha ido.
result-found-legend = 🎯 El regalo que se eligió para esa persona.
recap-title = Los premios de la fiesta
award-stolen = El más robado
    .detail =
        { $number ->
            [one] robado una vez
           *[other] robado { $number } veces
        }
award-took = Las manos más largas
    .detail = robó { $number } regalos
award-gave = El corazón más grande
    .detail = dio { $number } regalos
award-home = Volvió a casa
    .detail = de nuevo con { $name }
award-found = Cosa del destino
    .detail = llegó hasta { $name }

## The rules

range-minutes = { $shortest } a { $longest } minutos
range-seconds = { $shortest } a { $longest } segundos
rules-begin = <b>Recolecta.</b> Por turnos: un 6 se lleva un regalo.
rules-begin-quick = <b>Recolecta.</b> Tiro por todos: un 6 se lleva un regalo.
rules-begin-drawn = <b>Empieza</b> con el regalo elegido para ti.
rules-swap = <b>Intercambia</b> hasta la campana oculta, { $timer }:
rules-end = <b>¡A abrir!</b> Un regalo por persona.
rules-end-not-your-own = <b>¡A abrir!</b> Un regalo por persona, nunca el propio.
rules-details =
    <b>Conviene saber</b>
    <li>Nada se desenvuelve antes de la campana, y nadie rechaza un regalo.</li>
    <li>Tras la campana, los regalos que sobran van a quien no tiene.</li>
    <li>Si una jugada no se puede hacer, se pasa. Si se puede, es obligatoria.</li>
    <li>Cuando todo el mundo pasa un regalo, se va el que lleva más tiempo contigo. Marca un favorito en <b>Mi secreto</b> y será el último en irse.</li>
    <li>A partir de doce personas circulan dos dados a la vez. Una fiesta grande puede jugar en mesas pequeñas, con un dado en cada una y una sola campana.</li>
    <li>A partir de nueve personas, los regalos se enseñan de uno en uno, tras el reparto.</li>
    <li>Una elección sin terminar cuando suena la campana no cuenta.</li>
    <li>Si te ausentas, el piloto automático juega por ti. Con un clic recuperas tu silla.</li>
rules-print = Abre la imagen para guardarla o imprimirla.

## The printed sheet: plain text, a paragraph to a line.

giftdice-sheet-alt = Las mismas reglas en una hoja, para imprimir.
giftdice-sheet-subtitle = Un intercambio con un dado y una campana que nadie ve venir
giftdice-sheet-collect =
    Cada cual pone un regalo envuelto en el centro. Se tira por turnos, hacia la izquierda. Con un 6 eliges un regalo; si no, pasas el dado. Puedes juntar varios o ninguno. Calcula un minuto por persona.
    .heading = Recolecta
giftdice-sheet-drawn =
    Cada cual trae envuelto un regalo de broma para la persona que le tocó, y empieza con el que le eligieron.
    .heading = Inicio
giftdice-sheet-swap =
    Pon un temporizador de { $timer } que nadie vea. Se sigue tirando por turnos, y se hace lo que diga el dado. Desde doce personas, usa dos dados que salgan de lados opuestos.
    .heading = Intercambio
giftdice-sheet-bell =
    La campana termina el juego al instante, incluso a media jugada. Todo el mundo abre a la vez. Luego, quien tenga varios regalos los entrega, uno a uno, a quien no tenga, hasta que cada cual tenga uno.
    .heading = La campana
giftdice-sheet-bell-not-your-own =
    { giftdice-sheet-bell } Quien acabe con el regalo que trajo lo cambia con otra persona.
    .heading = { giftdice-sheet-bell.heading }
giftdice-sheet-fair =
    Nada se desenvuelve antes de la campana. Nadie rechaza un regalo. Si una jugada no se puede hacer, se pasa.
    .heading = Juego limpio
giftdice-sheet-faces = Qué dice el dado en el intercambio
giftdice-sheet-footer = ¿Sin dado? Usa /giftdice roll. ¿Sin reloj? Usa /giftdice timer.

## At a real table

real-roll = <h1>🎲 ¡Un { $roll }!</h1>
real-roll-six = ¿Aún en la recolecta? Entonces el 6 se lleva un regalo del centro.
real-roll-no-six = ¿Aún en la recolecta? Entonces solo vale el 6: pasa el dado.
timer-title = ⏳ El reloj oculto
timer-ticking = Dura de { $timer }, y nadie sabe cuánto exactamente. ¡A cambiar hasta que suene la campana!
timer-rang = Sonó la campana. A abrir los regalos, y luego a repartir hasta que cada cual tenga exactamente uno.
timer-stopped = El reloj se detuvo antes de la campana.
next-timer = ✅ <b>Nada que hacer:</b> avisaré en el canal cuando suene la campana.
timer-started = El reloj está en marcha. Te aviso cuando suene la campana, así que deja el sonido activado.
timer-running = Ya hay un reloj en marcha en este canal, y sonará aquí.
timer-end-sure = ¿Detener el reloj? La campana no sonará.
timer--refused-over = Este reloj se ha parado. Pulsa <b>Otra vez</b> para poner otro.
button-timer-again = Otra vez

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

command-giftdice = Un intercambio de regalos con dados y una campana oculta
command-giftdice-new = Invita a este canal a una fiesta. Todas las opciones se pueden cambiar después
command-giftdice-new-mode = Si antes se sortean nombres (por defecto, sin sorteo)
    .name = modo
    .pile = Montón: cada cual trae un regalo, sin sorteo
    .draw = Sorteo: cada cual elige un regalo de broma para una persona
    .double = Sorteo doble: un regalo de broma y otro de amigo secreto
command-giftdice-new-date = Cuándo se juega, por ejemplo: 18 dic 17:00 Madrid
    .name = fecha
command-giftdice-new-dice = Cuántos dados circulan a la vez (por defecto, uno, y dos desde doce personas)
    .name = dados
command-giftdice-new-quick_collect = El bot tira por todo el mundo durante la recolecta
    .name = recolecta_rápida
command-giftdice-new-not_your_own = Cambios al final para que nadie se quede con el regalo que trajo (por defecto: sí)
    .name = nunca_el_tuyo
command-giftdice-new-house_table = Qué significa cada número del dado
    .name = reglas_de_la_casa
    .printed = Las reglas originales
    .wuerfelwichteln = Würfelwichteln: solo cambiar y pasar
    .pakkeleg = Pakkeleg: solo el 6 roba
command-giftdice-board = Trae la mesa al final del canal
command-giftdice-me = Mira en privado quién te tocó, tu regalo y qué hacer ahora
command-giftdice-rules = Las reglas, con una hoja para imprimir
command-giftdice-roll = Tira un dado para una mesa de verdad y mira qué significa el número
command-giftdice-timer = Pon solo la campana oculta, para una mesa de verdad
command-giftdice-end = Termina la fiesta o el reloj de este canal
option-shortest = Minutos que tarda como mínimo la campana oculta (por defecto, 10)
    .name = mínimo
option-longest = Minutos que tarda como máximo la campana oculta (por defecto, 15)
    .name = máximo
party-opened = ¡La invitación está lista! Pulsa <b>Unirme</b> en ella si tú también juegas. Cuando esté todo el mundo, pulsa <b>Organizar</b> y luego <b>Empezar</b>.

## Buttons. A form's title has at most 45 characters.

# *
button-wrap = Envolver
button-faster = Modo rápido
button-no-photo = Quitar foto
# *
button-options = Opciones de juego
button-faces = Reglas de la casa
button-mode = Sorteo secreto

## The invitation

invitation-pile = Pulsa <b>Unirme</b> y luego <b>Envolver</b>. Será secreto hasta la campana.
invitation-draw = Pulsa <b>Unirme</b>. Te tocará alguien para un regalo de broma.
invitation-double = Pulsa <b>Unirme</b>. Sacarás dos nombres: para un regalo de broma y otro de amigo secreto.
invitation-wrapped = 🎁 Envueltos: { $number }
invitation-length = ⏱️ Unos { $shortest } a { $longest } minutos.
invitation-faster = ⚡ ¡Cuánta gente! Con <b>Modo rápido</b>, el bot hace la recolecta y circulan { $dice } dados: unos { $shortest } a { $longest } minutos.
invitation-more-dice = ⚡ ¡Cuánta gente! Con <b>Modo rápido</b> circulan { $dice } dados a la vez, y te toca más veces.
start-early = La fiesta está prevista para el { $date }.
start-gaps = Hay personas sin nadie a quien regalar o sin nadie que les regale. Aun así, cada cual empieza la partida con un regalo.
start-sure = ¿Empezar la partida ahora de todos modos? No se puede deshacer.
call-the-roll-sure = ¿Pasar lista ahora de todos modos? Se avisará a todo el mundo.

## The host's panel

tally-wrapped = 🎁 Regalos envueltos: <b>{ $number } de { $total }</b>
tally-addresses = 📮 Direcciones: <b>{ $number } de { $total }</b>
next-collecting = ✅ <b>Nada que hacer:</b> el reloj oculto arranca cuando se recoja el último regalo.
next-swapping = ✅ <b>Nada que hacer:</b> la campana pone fin al intercambio. Si hay prisa, pulsa <b>Fiesta</b> y luego <b>Terminar</b>.
next-evening-out = ✅ <b>Nada que hacer:</b> se están entregando los regalos que sobran. Si alguien tarda, pulsa <b>Saltar turno</b>.
timer-unreadable = Escribe el tiempo como dos números de minutos, por ejemplo <code>10-15</code>. No cambié nada.
dice-count =
    { $number ->
        [0] Uno, o dos desde 12 personas
        [one] 1 dado
       *[other] { $number } dados
    }
house-table =
    <h3>🎲 Reglas de la casa</h3>
    Elige una variante ya hecha, o pulsa un número para cambiar su jugada.
    .printed = Las reglas originales
    .wuerfelwichteln = Würfelwichteln: solo cambiar y pasar
    .pakkeleg = Pakkeleg: solo el 6 roba
house-table-preset = Una variante ya hecha
house-table-face = ¿Qué debe significar el <b>{ $roll }</b>?
house-table-move = Elige una jugada
mode =
    .pile = Montón: sin sorteo
    .draw = Sorteo: un regalo de broma para una persona
    .double = Sorteo doble: regalo de broma y de amigo secreto
mode-explained =
    <h3>🎩 Un sorteo secreto</h3>
    Cada persona sabe en privado para quién elige un regalo de broma, y quien lo recibe empieza la partida con él. El sorteo doble añade un segundo nombre, para un regalo de amigo secreto que no entra en juego.
mode-chosen = ✅ Guardado.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-gift = ¿Qué hay dentro?
    .hint = Nadie lo verá hasta que se abran los regalos.
    .example = Una taza que dice «Esto pudo ser un correo»
field-hint = Una pista, para que lo quieran
    .hint = Opcional. Todo el mundo puede leerla mientras el paquete está cerrado.
    .example = Suena, y pesa más de lo que parece
field-link = Un enlace
    .hint = Opcional. Todo el mundo lo ve al abrir el regalo: nada de códigos de vale.
field-holders-note = Una nota para quien se lo quede
    .hint = Opcional. Solo la ve esa persona.
field-described = ¿Qué has traído?
    .hint = Lo verá todo el mundo.
field-photo = Una foto
    .hint = Opcional. Se muestra al abrir el regalo. Déjalo vacío para conservar la que tienes.
field-timer = La campana oculta, en minutos
    .hint = Suena en un momento al azar dentro de este intervalo.
    .example = 10-15
field-dice = Dados que circulan a la vez
field-quick-collect = Recolecta rápida
    .hint = El bot tira por todo el mundo durante la recolecta.
field-not-your-own = Nunca el tuyo
    .hint = Al final se cambian regalos para que nadie se quede con el que trajo.
field-show = La apertura
    .by-size = Todo junto hasta 8 personas; con más, una gala
    .together = Todos los regalos juntos
    .show = Una gala: los regalos de uno en uno

## Refusals. Each says what to do instead.

refused-giftdice_bad_dice = Elige entre 1 y { $number } dados.
refused-giftdice_bad_faces = Las reglas de la casa necesitan una jugada para cada uno de los seis números. Elige una variante ya hecha.
refused-giftdice_bad_timer = El reloj necesita un intervalo, como de 10 a 15 minutos, o la campana no sería ningún secreto. El primer número debe ser el menor, y el segundo, { $number } como máximo.
refused-giftdice_bell_rang = 🔔 Demasiado tarde: ya sonó la campana, así que nada se movió. ¡Veamos qué le tocó a cada cual!
refused-giftdice_fits_one_table = En una mesa caben hasta { $number } personas. Pulsa <b>Empezar</b>.
refused-giftdice_nothing_to_describe = Eso es solo para quien aún no había dicho qué traía cuando se abrió su regalo.
refused-giftdice_gift_gone = Ese regalo ya no está ahí. Elige otro.
refused-giftdice_has_a_gift = Esa persona ya tiene regalo. Elige a alguien que no tenga.
refused-giftdice_not_your_gift = Ya no tienes ese regalo. Elige uno de los tuyos.
refused-giftdice_same_holder = Esos dos regalos los tiene la misma persona. Elige regalos de dos personas distintas.
refused-giftdice_someone_else = Elige a otra persona que siga en la mesa.
refused-giftdice_wrong_move = Tu tirada no pide eso. La mesa dice qué hacer.
refused-giftdice_your_own_gift = Ese regalo ya lo tienes tú. Elige el de otra persona.
mode-fixed = <small>Ya no se puede cambiar, porque el sorteo está hecho.</small>
own-voucher = 🎟️ Es un vale. Yo le doy el código a quien se lo quede, así que no tienes que enviar nada.
