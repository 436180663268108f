// Reads the picture from what is painted on the canvas, so that a test need not trust the page's own account of it.

/** Runs in the page. Keeps the texts and the pieces of the latest frame in `globalThis.painted`. */
export function spyOnCanvas() {
  const prototype = CanvasRenderingContext2D.prototype;
  let path;
  function after(name, note) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      original.apply(this, values);
      note.apply(this, values);
    };
  }
  after("setTransform", () => (globalThis.painted = { texts: [], pawns: [], knights: [] }));
  after("fillText", (text, x, y) => globalThis.painted.texts.push({ text, x, y }));
  after("beginPath", () => (path = { points: [] }));
  after("arc", (x, y) => (path.head = [x, y]));
  after("bezierCurveTo", (...values) => path.points.push(values.slice(-2)));
  after("fill", function () {
    if (path.points.length < 4) return;
    const [xs, ys] = [0, 1].map((axis) => path.points.map((point) => point[axis]));
    const left = Math.min(...xs);
    const right = Math.max(...xs);
    const bottom = Math.max(...ys);
    const piece = { head: path.head, base: [(left + right) / 2, bottom - 0.1 * (right - left)], fill: this.fillStyle };
    globalThis.painted[path.head ? "pawns" : "knights"].push(piece);
  });
}

export async function painted(app, page) {
  await app.frame();
  return page.evaluate(() => globalThis.painted);
}

/** Runs in the page. A square's centre in the window, and the canvas's brightest channel there. */
export function lookAt([row, col]) {
  const canvas = document.querySelector("#board");
  const { x, y, k } = canvas["__zoom"];
  const box = canvas.getBoundingClientRect();
  const left = x + (col + 0.5) * k;
  const top = y + (row + 0.5) * k;
  const { data } = canvas.getContext("2d").getImageData(left * devicePixelRatio, top * devicePixelRatio, 1, 1);
  return { point: [box.x + left, box.y + top], brightness: Math.max(...data.slice(0, 3)) };
}
