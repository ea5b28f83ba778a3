### Gift Dice for a big party: small tables, and the show.

## Small tables

button-start-in-rooms = Empezar en mesas pequeñas
invitation-small-tables = 🪑 ¡Cuánta gente! Recomendamos **Empezar en mesas pequeñas**: en { $tables } mesas te toca tanto como en una partida de ocho. Hay una sola campana y una gala para todo el mundo.
invitation-length-small = ⏱️ En mesas pequeñas, la partida dura de { $shortest } a { $longest } minutos, más o menos.
next-small-tables = 👉 **Siguiente paso:** a la hora de jugar, **Pasar lista** y luego **Empezar en mesas pequeñas**.
next-small-tables-timed = 👉 **Siguiente paso:** pasaré lista cuando empiece la fiesta. Cuando haya suficiente gente, pulsa **Empezar en mesas pequeñas**.
next-small-tables-called = 👉 **Siguiente paso:** cuando haya suficiente gente, pulsa **Empezar en mesas pequeñas**.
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
line-stole = En { $table }, **{ $name }** le roba { $gift } a **{ $other }**.
    .b = ¡Revuelo en { $table }! **{ $name }** le quita { $gift } a **{ $other }**.
line-stole-again = ¡En { $table } todo el mundo quiere { $gift }! **{ $name }** se lo roba a **{ $other }**: es el robo número { $number }.
    .b = ¡Robo número { $number } de { $gift }! En { $table }, **{ $name }** se lo quita a **{ $other }**.
called-back = ### 🎁 Los regalos se abren en { $channel }. ¡Ven!
button-to-the-opening = Ir a la apertura

## The show

opening-in-private = Echa un vistazo con **Abrir el mío**, pero no digas nada. Cuando cada cual tenga exactamente un regalo, los enseñaré aquí de uno en uno.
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
    ### 🎬 La gala está a punto de empezar
    { $total } regalos, de uno en uno. ¡Reacciona a tus favoritos!
show-running =
    { $number ->
        [0] 🎬 Ese era el último. Y ahora, los premios…
       *[other] 🎬 Por abrir: { $number }
    }
show-paused = ⏸️ Quien organiza enseña cada regalo con **Siguiente**.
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
next-show = 🎁 Los regalos se están abriendo uno a uno. Para ir más rápido, pulsa **Siguiente** o **Mostrar todo**.
next-show-paused = 👉 **Tú marcas el ritmo:** pulsa **Siguiente** para cada regalo, o **Reanudar** para que la gala siga sola.
button-end-with-the-show = Terminar con la gala
end-with-the-show-sure = ¿Dejar de jugar ya? Reparto los regalos para que cada persona tenga exactamente uno. **Terminar con la gala** los enseña de uno en uno, y **Terminar la partida**, todos a la vez.
