/** Tells which of a room's last few moves have not been acted out yet. */
export class News {
  #seen = null;

  /** On a page that has just opened, none. */
  take(moves) {
    const fresh = this.#seen === null ? [] : moves.filter((move) => move.place > this.#seen);
    this.#seen = moves.at(-1)?.place ?? -1;
    return fresh;
  }
}
