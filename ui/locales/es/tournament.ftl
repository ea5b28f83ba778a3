### A Wishing Well tournament. A "heat" is one of the races that come before the final.
### A message `tournament--<key>` takes the place of `<key>` here.

## The command. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell-tournament = Abre un torneo para hasta 100: series en hilos y luego una final
command-wishwell-tournament-face_up = { command-wishwell-new-face_up }
    .name = { command-wishwell-new-face_up.name }

tournament-opened = Tu torneo está abierto y ya tienes silla. Cuando se haya unido el resto, pulsa <b>Organizar</b> y luego <b>Empezar</b>, y enviaré a cada cual a su serie.
tournament-end-sure = ¿Terminar el torneo ahora, con todas sus carreras? Nadie se lleva el título, y no se puede deshacer.
next-heats = ✅ <b>Nada que hacer:</b> la final empieza sola cuando se decida la última serie.

## The lobby

# Drawn in a picture: no tags or emoji.
tournament-subtitle = Un torneo para hasta 100 personas
tournament--wishwell-invitation = <b>{ $host }</b> te invita a un torneo. ¡Pulsa <b>Unirme</b> y apúntate!
tournament--wishwell-set-up = Este torneo
tournament-plan-one-race = 🏁 Por ahora, una sola carrera. A partir de siete personas hay series y una final.
# $number is at least 2.
tournament-plan = 🏁 { $number } series a la vez, cada una en su hilo. Te avisaré en la tuya.
tournament-winners = 🏅 Quien gana su serie juega la final.
tournament-fastest-six = 🏅 Juegan la final las seis personas que ganen en menos turnos.
tournament--refused-full = Este torneo está lleno: tiene { $number } plazas. Abre otro en otro canal.

## Threads

# It begins with the emoji and a space.
tournament--room-label = { $emoji } Serie { $number }: { $name }
tournament--started-in-room = 🎲 <b>Tu sitio está aquí,</b> en { $room }. ¡Gánala para optar a la final!
tournament--rooms-no-threads-here = Con más de seis se juegan series, que necesitan hilos, y este tipo de canal no los tiene. Mueve el torneo a un canal de texto desde <b>Organizar</b>.
tournament--rooms-no-permission = Con más de seis se juegan series, que necesitan hilos. Para eso me falta: { $permissions }. Pídeselo a quien administra el servidor, o mueve el torneo a otro canal desde <b>Organizar</b>.
tournament--rooms-refused = Las series necesitan hilos, y Discord no ha querido crearlos ahora. No se ha perdido nada: pulsa <b>Empezar</b> de nuevo en un minuto.

## The standings. Seventeen heats share one message, so keep these short.

tournament-title-heats = El pozo de los deseos: las series
tournament-homeward = ⛲ de vuelta a casa
# $number is never 1.
tournament-result = <b>{ $name }</b> · en casa en { $number } turnos
tournament-result-last-one = <b>{ $name }</b> · no quedó nadie más
tournament-result-left = <b>{ $name }</b> · ganó, pero ya no está
tournament-progress = Series decididas: <b>{ $number } de { $total }</b>. La final se juega aquí.

## After a heat

tournament-heat-won = <h2>🏆 ¡{ $name } gana la serie!</h2>
tournament-line-final = 🏁 Ha empezado la final. <a to={ $link }>¡Venid a verla!</a>
tournament-line-missed = Hay seis por delante, así que <b>{ $name }</b> se queda a las puertas.
tournament-went-to = 👑 El torneo fue para <b>{ $name }</b>.
button-tournament-back = Volver al torneo

## The final

tournament-results = Las series han terminado
tournament-final-called = 🏁 <b>¡Empieza la final, aquí mismo!</b> El resto, venid a animar.
tournament-lone-finalist = 🏁 De quienes ganaron una serie solo sigue aquí <b>{ $name }</b>, así que no hace falta final.
tournament-title-final = El pozo de los deseos: la final
tournament-champion = <h2>👑 ¡{ $name } se lleva el título!</h2>
tournament-no-champion = No queda nadie que ganara una serie, así que el título queda desierto.

## Refusals. Each says what to do instead.

tournament-heat-over = Tu serie ha terminado. Mira las demás o espera en { $channel }: allí avisaré a quienes pasen a la final.
tournament-only-finalists = La final es solo para quienes ganaron su serie más rápido. ¡Quédate a animar!
tournament-only-watching = No estás en este torneo, y ya ha empezado. Mira la carrera que quieras y únete al próximo.
tournament-leave-out = Tus carreras han terminado, así que puedes irte sin más, o quedarte a mirar. ¿Salir del torneo de todos modos?
