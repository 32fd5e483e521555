// Where a dragged box comes to rest: on the card's edges and middle, its safe area, and its neighbours.

/** @import { Box, View } from "./types.js" */

/** For each axis, the places to snap to, the card's own first. @param {View} view @param {string} key */
export function snapLines({ stock, placed }, key) {
  /** @param {string} other @returns {boolean} */
  const moves = (other) => other === key || (other in placed && moves(placed[other].within));
  const others = Object.entries(placed).filter(
    ([name, one]) => one.paints && !one.is_ornament && !moves(name),
  );
  const boxes = [[0, 0, stock.width, stock.height], stock.safe, ...others.map(([, { box }]) => box)];
  return [0, 1].map((axis) =>
    boxes.flatMap((box) => [0, 0.5, 1].map((at) => box[axis] + at * box[axis + 2])),
  );
}

/**
 * @param {Box} box
 * @param {number[] | null} grip The handle, as 0, 0.5 or 1 along each axis; null moves the whole box.
 * @param {number[]} by
 * @param {{lines: number[][], reach: number, least: number, keepsShape: boolean}} options
 * @returns {{box: Box, guides: (number | undefined)[]}}
 */
export function dragged(box, grip, by, { lines, reach, least, keepsShape }) {
  const next = [...box];
  const guides = [0, 1].map((axis) => {
    const [start, size] = [box[axis], box[axis + 2]];
    if (grip?.[axis] === 0.5) return undefined;
    const edges = (grip ? [grip[axis]] : [0, 0.5, 1]).map((at) => start + at * size + by[axis]);
    const pulls = lines[axis].flatMap((line, index) => {
      // The card's own six lines win over a neighbour's that is nearly as close.
      const handicap = index < 6 ? 0 : reach / 2;
      return edges.map((edge) => ({ line, gap: line - edge, cost: Math.abs(line - edge) + handicap }));
    });
    const [pull] = pulls.filter(({ cost }) => cost < reach).sort((one, other) => one.cost - other.cost);
    const shift = by[axis] + (pull?.gap ?? 0);
    if (!grip) next[axis] += shift;
    else next[axis + 2] = Math.max(least, size + (grip[axis] ? shift : -shift));
    return pull?.line;
  });
  if (grip && keepsShape && !grip.includes(0.5)) {
    next[3] = (next[2] * box[3]) / box[2];
    guides[1] = undefined;
  }
  for (const axis of [0, 1]) if (grip?.[axis] === 0) next[axis] += box[axis + 2] - next[axis + 2];
  return { box: next, guides };
}
