// The scenes, by the tags that the server gives them. Each is made with its root element, and then
// told to `show` every new state. One that keeps timers has a `close`.

import { Lobby } from "./lobby.js";
import { Notice } from "./notice.js";
import { Race } from "./race.js";
import { Table } from "./table.js";
import { Rung, Timer } from "./timer.js";

export const SCENES = {
  lobby: Lobby,
  notice: Notice,
  race: Race,
  rung: Rung,
  table: Table,
  timer: Timer,
};
