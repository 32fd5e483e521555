// The chance of each total, as bars.

import { h } from "../lib/dom.js";
import { number, percent } from "../lib/formatting.js";

const MOST_BARS = 60;

/** `spread` is [total, chance] pairs from the lowest. `earlier` is drawn behind it, to compare.
 * @param {number[][]} spread @param {number[][]} earlier */
export function spreadChart(spread, earlier = []) {
  const totals = [...spread, ...earlier].map(([total]) => total);
  const low = totals.reduce((one, other) => Math.min(one, other));
  const high = totals.reduce((one, other) => Math.max(one, other));
  const each = Math.ceil((high - low + 1) / MOST_BARS);
  const count = Math.floor((high - low) / each) + 1;
  /** @param {number[][]} pairs */
  const gather = (pairs) => {
    const sums = Array(count).fill(0);
    for (const [total, chance] of pairs) sums[Math.floor((total - low) / each)] += chance;
    return sums;
  };
  const [now, before] = [gather(spread), gather(earlier)];
  const top = Math.max(...now, ...before);
  const labelEvery = count > 32 ? 5 : count > 14 ? 2 : 1;
  const bars = now.map((chance, index) => {
    const total = low + index * each;
    const span = each > 1 ? `${number(total)} to ${number(total + each - 1)}` : number(total);
    return h(
      ".bar",
      { title: `${span}: ${percent(chance, 1)}` },
      before[index] > 0 && h("i.was", { "--height": before[index] / top }),
      chance > 0 && h("i", { "--height": chance / top }),
      (each > 1 ? index : total) % labelEvery === 0 && h("span", number(total)),
    );
  });
  const label = `The chance of each total from ${low} to ${high}. The tallest bar is ${percent(top, 1)}.`;
  return h(".chart", { role: "img", "aria-label": label }, h("span.top", percent(top, 1)), h(".bars", bars));
}
