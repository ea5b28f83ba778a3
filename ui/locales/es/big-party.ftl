### Gift Dice for a big party: small tables, and the show.

## Small tables

button-start-in-rooms = Empezar en mesas pequeñas
invitation-small-tables = 🪑 ¡Cuánta gente! Recomendamos <b>Empezar en mesas pequeñas</b>: en { $tables } mesas te toca tanto como en una partida de ocho. Hay una sola campana y una gala para todo el mundo.
next-small-tables = 👉 <b>Siguiente paso:</b> a la hora de jugar, <b>Pasar lista</b> y luego <b>Empezar en mesas pequeñas</b>.
next-small-tables-timed = 👉 <b>Siguiente paso:</b> pasaré lista cuando empiece la fiesta. Cuando haya suficiente gente, pulsa <b>Empezar en mesas pequeñas</b>.
next-small-tables-called = 👉 <b>Siguiente paso:</b> cuando haya suficiente gente, pulsa <b>Empezar en mesas pequeñas</b>.
table-closed = { $room } ha terminado de jugar.
overview-tables = { $number } mesas
overview-state =
    { $number ->
        [0] cambiando
       *[other] { $number } en el centro
    }
overview-collecting = El reloj oculto arranca cuando todos los centros estén vacíos.
overview-swapping = Una campana para todas las mesas. Te llamará de vuelta aquí.
line-swap-began-early = El centro está vacío: ¡a cambiar! El reloj oculto arranca cuando las demás mesas estén listas.
line-timer-started = ¡Ya cambian todas las mesas, y el reloj oculto está en marcha!
line-table-swaps = { $table } ha vaciado su centro y empieza a cambiar.
line-stole = En { $table }, <b>{ $name }</b> le roba { $gift } a <b>{ $other }</b>.
    .b = ¡Revuelo en { $table }! <b>{ $name }</b> le quita { $gift } a <b>{ $other }</b>.
line-stole-again = ¡En { $table } todo el mundo quiere { $gift }! <b>{ $name }</b> se lo roba a <b>{ $other }</b>: es el robo número { $number }.
    .b = ¡Robo número { $number } de { $gift }! En { $table }, <b>{ $name }</b> se lo quita a <b>{ $other }</b>.
called-back = <h3>🎁 Los regalos se abren en { $channel }. ¡Ven!</h3>
button-to-the-opening = Ir a la apertura

## The show

opening-in-private = Echa un vistazo con <b>Abrir el mío</b>, pero no digas nada. Cuando cada cual tenga exactamente un regalo, los enseñaré aquí de uno en uno.
button-open-mine = Abrir el mío
mine =
    { $number ->
        [one] 🤫 Tienes:
       *[other] 🤫 Tienes { $number } regalos y te quedarás con uno:
    }
mine-not-playing = No juegas en esta partida, así que no tienes nada que abrir. ¡Disfruta de la gala!
mine-none = 🫴 Tienes las manos vacías, pero no por mucho tiempo: alguien va a entregarte un regalo.
mine-undescribed = ❓ Quien lo trajo no ha dicho qué es. Se lo preguntaré.
show-about-to-begin =
    <h3>🎬 La gala está a punto de empezar</h3>
    { $total } regalos, de uno en uno. ¡Reacciona a tus favoritos!
show-running =
    { $number ->
        [0] 🎬 Ese era el último. Y ahora, los premios…
       *[other] 🎬 Por abrir: { $number }
    }
show-paused = ⏸️ Quien organiza enseña cada regalo con <b>Siguiente</b>.
show-count = Regalo { $number } de { $total }
show-last = 🥁 Y por fin, el regalo { $number } de { $total }
show-hint = 👂 La pista era: { $hint }
show-stolen =
    { $number ->
        [one] 😈 Robado una vez.
        [2] 😈 ¡Robado dos veces!
       *[other] 😈 ¡Robado { $number } veces!
    }
show-handed-over = 🤝 Lo entregó { $name }.
button-show-next = Siguiente
button-show-all = Mostrar todo
show-all-sure = ¿Mostrar de golpe todos los regalos que quedan? Así termina el espectáculo, y no se puede deshacer.
next-show = 🎁 Los regalos se están abriendo uno a uno. Para ir más rápido, pulsa <b>Siguiente</b> o <b>Mostrar todo</b>.
next-show-paused = 👉 <b>Tú marcas el ritmo:</b> pulsa <b>Siguiente</b> para cada regalo, o <b>Reanudar</b> para que la gala siga sola.
button-end-with-the-show = Terminar con la gala
end-with-the-show-sure = ¿Dejar de jugar ya? Reparto los regalos para que cada persona tenga exactamente uno. <b>Terminar con la gala</b> los enseña de uno en uno, y <b>Terminar la partida</b>, todos a la vez.
