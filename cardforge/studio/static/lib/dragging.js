// Following a pointer from its press to its release.

const LEAST = 3; // pixels: a hand that clicks is never quite still

/**
 * `move` is told how far the pointer has come, in pixels. `end` is told whether it was dragged and let go,
 * and not merely clicked, or called off with Escape.
 * @param {PointerEvent} press
 * @param {(across: number, down: number, event: PointerEvent) => void} move
 * @param {(isDone: boolean, hasMoved: boolean) => void} end
 */
export function drag(press, move, end) {
  const following = new AbortController();
  const options = { signal: following.signal, capture: true };
  let hasMoved = false;
  const stop = (/** @type {boolean} */ isMeant) => {
    following.abort();
    end(isMeant && hasMoved, hasMoved);
  };
  const follow = (/** @type {PointerEvent} */ event) => {
    const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    hasMoved ||= Math.hypot(across, down) >= LEAST;
    if (hasMoved && event.pointerId === press.pointerId) move(across, down, event);
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    event.stopPropagation();
    if (event.key === "Escape") stop(false);
  };
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", () => stop(true), options);
  addEventListener("pointercancel", () => stop(false), options);
  addEventListener("keydown", onKey, options);
}
