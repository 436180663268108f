// Reading and writing links.
import { expect, test } from "vitest";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { BrokenLink, readLink, writeLink } from "../../www/state/link.ts";
import { words as english } from "../../common/words/en/index.ts";
import { words as chinese } from "../../common/words/zh/index.ts";
import { CAPTURE_KEYS, TOUR_KEYS, languageKey, shapeKey } from "../../common/links/keys.ts";
import { seeded } from "../oracle.js";

const squares = (text) => text.split(" ").map((square) => square.split(",").map(Number));

/** People store links, so each of these must read the same for good. */
const RELEASED = {
  "#capture?knight=1,1&view=table&turns=6&mode=explain": {
    state: { view: { mode: "explain", lesson: "table", lastTurns: 6 } },
  },
  "#tour?view=joining&mode=explain&embed=1": { embed: true, state: { view: { lesson: "joining" } } },
  "#capture?knight=1,1&pawns=0,0&answer=2&expected=4": { state: { play: { answer: 2, expected: 4 } } },
  "#tour?size=1x1&tour=%7B%22rows%22:1%7D&switched=1": {
    state: { play: { pasted: { tour: { rows: 1 }, switched: true } } },
  },
  "#tour?size=3x4&pasted=A1+%26+b3%0A%23": { state: { play: { pasted: { text: "A1 & b3\n#" } } } },
  "#capture?knight=0,0&pawns=1,2;2,4&taken=1,0&computer=none&values=1&heat=1&mode=play": {
    state: { play: { taken: [1, 0], computer: "none" }, view: { mode: "play", values: true, heat: true } },
  },
  "#tour?size=5x5&start=0,0&path=1,2;0,4&finish=1&onward=1&mode=play": {
    state: { play: { path: squares("1,2 0,4"), finish: true }, view: { onward: true } },
  },
  "#capture?knight=0,2&pawns=1,1;2,2&size=8x9&first=bob&step=3": {
    step: 3,
    state: { problem: { rows: 8, cols: 9, knight: [0, 2], pawns: squares("1,1 2,2"), toMove: "bob" } },
  },
  "#tour?size=7x7&start=0,0&end=1,2&closed=1&blocked=3,3;3,4&seed=5&shade=1": {
    state: {
      view: { shade: true },
      problem: { start: [0, 0], end: [1, 2], closed: true, blocked: squares("3,3 3,4"), seed: 5 },
    },
  },
  "#tour?size=5x5&clues=0,4,2;7,3,0&from=1&ways=1": {
    state: {
      problem: {
        clues: [
          { step: 0, square: [4, 2] },
          { step: 7, square: [3, 0] },
        ],
        base: 1,
      },
      view: { ways: true },
    },
  },
  "#tour?closed=1&style=straight&symmetry=half&look=woven": {
    state: { problem: { style: "straight", symmetry: "half" }, view: { look: "woven" } },
  },
  "#capture?knight=1,1&answer=2&supposed=1&mistake=none&zoom=20.5,7,12.25&lang=zh": {
    zoom: [20.5, 7, 12.25],
    language: "zh",
    state: { play: { supposed: true, mistake: "none" } },
  },
};

test("released links read as they did, plain or percent-encoded, and are written back the same", () => {
  for (const [link, wanted] of Object.entries(RELEASED)) {
    for (const form of [link, link.replace(/[,;]/g, encodeURIComponent), `#${encodeURIComponent(link.slice(1))}`]) {
      expect(readLink(form, PUZZLES)).toMatchObject(wanted);
      expect(writeLink(readLink(form, PUZZLES))).toBe(link);
    }
  }
});

test("the released switch for numbers chooses that look", () => {
  expect(writeLink(readLink("#tour?numbers=1", PUZZLES))).toBe("#tour?look=numbers");
});

test("a shape's link is short, and holds exactly its squares", () => {
  const { below } = seeded(2);
  const all = Array.from({ length: 70 * 70 }, (_, at) => [Math.floor(at / 70), at % 70]);
  const linkOf = (blocked) => writeLink(readLink(`#tour?size=70x70&blocked=${blocked.join(";")}`, PUZZLES));
  const moon = all.filter(([row, col]) => Math.hypot(row - 35, col - 35) > 34 || Math.hypot(row - 30, col - 50) < 26);
  expect(linkOf(moon).length).toBeLessThan(300);
  for (const blocked of [
    moon,
    all.slice(1),
    all.slice(0, 30),
    ...[2, 9, 60].map((one) => all.filter(() => !below(one))),
  ])
    expect(readLink(linkOf(blocked), PUZZLES).state.problem.blocked).toEqual(blocked);
  for (const query of ["size=3x3&shape=AK", "shape=g", "size=4000x4000&shape=A____H"])
    expect(() => readLink(`#tour?${query}`, PUZZLES)).toThrow(BrokenLink);
});

test("a damaged link either reads to something stable or says what is wrong", () => {
  const { below } = seeded(1);
  const links = Object.keys(RELEASED);
  const scraps = [..."#?&=,;x%-+ .019é", "%2", "%00", "1e9", "__proto__", ""];
  for (let round = 0; round < 5000; round++) {
    const letters = [...links[below(links.length)]];
    for (let edits = below(4); edits >= 0; edits--)
      letters.splice(below(letters.length), below(3), scraps[below(scraps.length)]);
    let written;
    try {
      written = writeLink(readLink(letters.join(""), PUZZLES));
    } catch (error) {
      if (!(error instanceof BrokenLink)) throw error;
      expect(error.say(english) + error.say(chinese)).toMatch(/must .* but it.*而不是/s);
      continue;
    }
    if (writeLink(readLink(written, PUZZLES)) !== written) throw new Error(`${letters.join("")} is not stable`);
  }
});

test("no two keys of a puzzle share a name", () => {
  for (const keys of [CAPTURE_KEYS, { ...TOUR_KEYS, shape: shapeKey({ rows: 1, cols: 1 }) }]) {
    const names = [...Object.values(keys), languageKey([])].map(({ name }) => name);
    expect(names).toEqual([...new Set(names)]);
  }
});
