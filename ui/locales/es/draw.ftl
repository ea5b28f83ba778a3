### The draw, exclusions, and guests without a Santa.

## Buttons, of at most 32 characters.

button-draw = Sortear
button-exclusions = Exclusiones
button-lift = Quitar exclusión
button-draw-now = Sortear ya
button-draw-without = Sin robots
button-draw-with = Con robots
button-redraw = Repetir sorteo
button-give-to-another = Darle el mío
button-second-gift = Hacer un segundo regalo

## The draw

drawn = El sorteo está hecho, y ya estoy avisando a todo el mundo.
names-drawn = 🎩 <b>¡El sorteo está hecho!</b> Te digo por MD quién te tocó. También puedes verlo en privado cuando quieras con <b>Mi secreto</b> o <code>/{ $command } me</code>.
small-group = ⚠️ En un grupo tan pequeño, cada cual puede deducir algunas parejas a partir de la suya.
assignment-gag =
    🎭 Eliges un <b>regalo de broma</b> para <b>{ $name }</b>.
    Esa persona empieza con él, pero no lo envíes todavía: los dados deciden quién se lo queda.
assignment-ordinary =
    🎅 Le haces un <b>regalo de amigo secreto</b> normal a <b>{ $name }</b>.
    No entra en el juego, así que no tiene que esperar a la partida.
wishlist-of = Lista de deseos de <b>{ $name }</b>:
wishlist-none = <b>{ $name }</b> aún no tiene lista de deseos. Te aviso cuando la tenga.
address-of = Dirección de <b>{ $name }</b>:
address-none = <b>{ $name }</b> aún no dio su dirección. Te aviso en cuanto la tenga.
address-ask = Puedes pedírsela en <b>Preguntas</b>.
obstacle-too-few =
    { $names ->
        [2] Un sorteo doble necesita al menos tres personas. Pide a más gente que pulse <b>Unirme</b>.
       *[other] Un sorteo necesita al menos dos personas. Pide a más gente que pulse <b>Unirme</b>.
    }
obstacle-crowded = Para <b>{ $givers }</b>, las únicas opciones son <b>{ $receivers }</b>, y no alcanzan.
obstacle-nobody = Las exclusiones dejan a <b>{ $givers }</b> sin nadie a quien regalar.
obstacle-relax = Invita a más gente, o quita exclusiones para permitir todo esto:
obstacle-pair = <li>{ $giver } puede regalar a { $receiver }</li>
names-and-more = { $names } y { $number } más
list-goes-on = …y { $number } más
names-drawn-again = 🎩 <b>Quien organiza repitió el sorteo.</b> Lo que te dije antes ya no vale. Te digo por MD quién te tocó, y ya puedes verlo con <b>Mi secreto</b> o <code>/{ $command } me</code>.
draw-computers = En esta fiesta hay robots. Si entran en el sorteo, a personas de verdad les tocará comprarles un regalo.
draw-early = 🎩 <b>¿Sortear ya?</b> El sorteo está previsto para el { $date }, y puede que haya gente que cuente con esa fecha para unirse.
redraw-sure =
    <b>¿Repetir todo el sorteo?</b> Puede que haya quien ya compró su regalo. Avisaré a todo el mundo, en el canal y por MD.
    { $number ->
        [0] Es la última vez que puedes repetir el sorteo o cambiar exclusiones.
        [one] Después de este sorteo, podrás repetirlo o cambiar exclusiones una vez más.
       *[other] Después de este sorteo, podrás repetirlo o cambiar exclusiones { $number } veces más.
    }
exclusions-changed = 🚫 Quien organiza cambió quién puede tocarle a quién. Si eso cambia quién te toca, te aviso, y lo verás marcado en <b>Mi secreto</b>.
assignment-recheck = ⚠️ Tenías listo un regalo para otra persona. ¿Le sirve también a esta?
no-name-gag = ⏳ No queda nadie para quien elegir un regalo de broma, así que trae el que quieras. Te aviso si eso cambia.
no-name-ordinary = ⏳ Ahora nadie necesita amigo secreto, así que no tienes que regalar nada. Te aviso si eso cambia.
no-giver-gag = ⏳ Ahora no hay nadie libre para elegirte un regalo de broma. Aun así, empezarás la partida con uno.
no-giver-ordinary = ⏳ La lista de participantes cambió y no queda ningún amigo secreto libre para ti. Estoy pidiendo que alguien se ofrezca, sin decir tu nombre.
santa-offered = 🙋 <b>{ $name }</b> quiere ser tu amigo secreto. ¿Puedo mostrarle tu nombre, tus deseos y tu dirección?

## The host's panel

exclusions-heading =
    <h3>🚫 Quién no puede tocarle a quién</h3>
    🏠 En una <b>familia</b> o un equipo, nadie le regala a nadie del grupo. Lo vuelvo a proponer el año que viene.
    ↔️ <b>Dos personas</b> quedan separadas solo esta vez.
    ➡️ <b>En un solo sentido</b>, una persona no le regala a otra.
    <small>Puedes incluir a gente que aún no se ha unido. Si es posible, también evito las parejas del año pasado y que dos personas se regalen entre sí.</small>
exclusions-after-draw =
    El sorteo ya está hecho, así que una exclusión nueva puede cambiar algunos nombres. Un regalo de amigo secreto que ya está listo se mantiene, y también un nombre sin alternativa. Cada cambio se anuncia a toda la fiesta.
    { $number ->
        [0] Ya no puedes cambiar exclusiones ni repetir el sorteo.
        [one] Puedes cambiar exclusiones o repetir el sorteo una vez más.
       *[other] Puedes cambiar exclusiones o repetir el sorteo { $number } veces más.
    }
exclusions-none = Aún no hay exclusiones.
exclusions-whom = ¿Quién no puede tocarle a <b>{ $name }</b>?
exclusions-lift = Quitar una exclusión no cambia quién le toca a quién, salvo que cubra un hueco del sorteo.
exclusions-lift-which = ¿Cuál quitas?
# These three are also choices in a list, so they have no tags. Names follow the third.
exclusion-one-way = ➡️ { $giver } no le regala a { $receiver }
exclusion-mutual = ↔️ { $first } y { $second } no se regalan entre sí
exclusion-household = 🏠 Familia o equipo:
exclusion-unnamed = { $number } de la última vez, aún sin unirse
# At most 150 characters each.
pick-household = 🏠 Añade una familia o un equipo
pick-mutual = ↔️ Separa a dos personas
pick-one-way = ➡️ En un solo sentido: elige quién regala
pick-one-way-to = Elige a una o más personas

## A guest without a Santa

step-in-heading = <h3>🎅 Ofrécete para quien no tiene amigo secreto</h3>
