// The scenes, by the tags that the server gives them. Each is made with its root element, and then
// told to `show` every new state. One that keeps timers has a `close`.

import { Gallery } from "./gallery.js";
import { Heats } from "./heats.js";
import { Lobby } from "./lobby.js";
import { Notice } from "./notice.js";
import { Race } from "./race.js";
import { Show } from "./show.js";
import { Table } from "./table.js";
import { Tables } from "./tables.js";
import { Rung, Timer } from "./timer.js";

export const SCENES = {
  gallery: Gallery,
  heats: Heats,
  lobby: Lobby,
  notice: Notice,
  race: Race,
  rung: Rung,
  show: Show,
  table: Table,
  tables: Tables,
  timer: Timer,
};
