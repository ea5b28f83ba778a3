// Boxes are { x, y, w, h }, in the stage's pixels.

export function inset({ x, y, w, h }, across, down = across) {
  return { x: x + across, y: y + down, w: w - 2 * across, h: h - 2 * down };
}

export function middle({ x, y, w, h }) {
  return { x: x + w / 2, y: y + h / 2 };
}

/** The same middle, and no larger than this. */
export function atMost(box, w, h) {
  return inset(box, Math.max(0, box.w - w) / 2, Math.max(0, box.h - h) / 2);
}

/** Row by row. A last row that is not full is centred. */
export function cells(area, count, columns, gap) {
  const rows = Math.ceil(count / columns);
  const w = (area.w - gap * (columns - 1)) / columns;
  const h = (area.h - gap * (rows - 1)) / rows;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const missing = Math.max(0, (row + 1) * columns - count);
    const x = area.x + ((index % columns) + missing / 2) * (w + gap);
    return { x, y: area.y + row * (h + gap), w, h };
  });
}

/** The number of columns in which things of this shape, width over height, are largest. */
export function bestColumns(area, count, shape) {
  const size = (columns) => Math.min(area.w / columns / shape, area.h / Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (size(columns) > size(best)) best = columns;
  return best;
}

/** Cells that are no larger than `w` by `h`, together in the middle of the area. */
export function grid(area, count, { shape, gap, w = area.w, h = area.h }) {
  const columns = bestColumns(area, count, shape);
  const rows = Math.ceil(count / columns);
  return cells(
    atMost(area, columns * (w + gap) - gap, rows * (h + gap) - gap),
    count,
    columns,
    gap,
  );
}

/** Squares side by side. Rather than shrink below `least`, they overlap. */
export function squares(area, count, most, least) {
  const columns = bestColumns(area, count, 1);
  const roomy = Math.min(area.w / columns, area.h / Math.ceil(count / columns)) * 0.96;
  const size = Math.min(most, area.w, area.h, Math.max(roomy, least));
  const across = size > roomy && area.h < size * 1.5 ? count : columns;
  const rows = Math.ceil(count / across);
  const step = (room, number) => Math.min(size * 1.08, (room - size) / Math.max(1, number - 1));
  const { x, y } = middle(area);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    return {
      x: x - size / 2 + ((index % across) - (inRow - 1) / 2) * step(area.w, across),
      y: y - size / 2 + (row - (rows - 1) / 2) * step(area.h, rows),
      w: size,
      h: size,
      covered: size > roomy * 1.15 && index < count - 1,
    };
  });
}
