// Where the seats of a ring go. Turns run clockwise, as in the channel's picture.

import { atMost, cells, inset, middle } from "../geometry.js";

const AT_THE_SIDES = 8;
const AROUND = 40;
const STRIP = 200;

/** Gives the seats' boxes, the `cloth` between them, and the `stage` for the die and the words. */
export function wholeScreen(area, count) {
  return count > AROUND ? inRows(area, count) : around(area, count);
}

function around(area, count) {
  const down = count <= AT_THE_SIDES ? Math.ceil(count / 2) : Math.round(count * 0.3);
  const across = Math.max(0, count - 2 * down);
  const [width, height, gap] =
    count <= 12 ? [380, 170, 26] : count <= 26 ? [330, 160, 16] : [300, 144, 9];
  const between = inset(area, width + gap + 6, 0);
  const row = (y, number) =>
    cells({ ...between, y, h: height }, number, number, gap).map((box) =>
      atMost(box, width, height),
    );
  const [left, right] = sides(area, count - across, width, gap, across ? 220 : 320);
  const top = row(area.y, Math.ceil(across / 2));
  const bottom = row(area.y + area.h - height, Math.floor(across / 2));
  const seats = [...top, ...right, ...bottom.reverse(), ...left.reverse()];
  if (count > 12) {
    const cloth = inset(between, 0, height + 14);
    return { seats, cloth, rim: 16, stage: inset(cloth, 34, 28) };
  }
  const cloth = inset(area, width / 2, across ? height / 2 : 14);
  return { seats, cloth, rim: 26, stage: inset(between, 16, across ? height + 18 : 64) };
}

function sides(area, count, width, gap, tallest) {
  const height = Math.min(tallest, (area.h + gap) / Math.ceil(count / 2) - gap);
  const column = (x, number) =>
    cells({ ...area, x, w: width }, number, 1, gap).map((box) => atMost(box, width, height));
  return [
    column(area.x, Math.floor(count / 2)),
    column(area.x + area.w - width, Math.ceil(count / 2)),
  ];
}

// Too many for one round table: the ring winds to and fro, above a strip for the die.
function inRows(area, count) {
  const columns = count > 80 ? 10 : count > 64 ? 9 : count > 49 ? 8 : 7;
  const room = { ...area, h: area.h - STRIP - 12 };
  const full = cells(room, Math.ceil(count / columns) * columns, columns, 9);
  const seats = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    return full[row % 2 ? (row + 1) * columns - 1 - (index % columns) : index];
  });
  const cloth = { ...area, y: area.y + area.h - STRIP, h: STRIP };
  return { seats, cloth, rim: 8, stage: inset(cloth, 28, 16), path: seats.map(middle) };
}

/** One of several small tables: two columns, with the die between them. */
export function smallTable(area, count) {
  const gap = area.h > 500 ? 16 : area.h > 300 ? 9 : 6;
  const between = Math.max(46, area.w * (area.w > 500 ? 0.16 : 0.12));
  const width = (area.w - between) / 2;
  const [left, right] = sides(area, count, width, gap, width * 0.6);
  return {
    seats: [...right, ...left.reverse()],
    cloth: inset(area, width - 16, -2),
    rim: 6,
    stage: inset(area, width + 3, 10),
  };
}
