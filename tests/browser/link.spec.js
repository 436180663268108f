// The link format needs no browser, but it is TypeScript, which this runner can load.
import { expect, test } from "@playwright/test";
import { readLink, writeLink } from "../../www/link.ts";
import { OPENING } from "../../www/state.ts";
import { seeded } from "../oracle.js";

/** People store links, so each of these must read the same for good. */
const RELEASED = {
  "#capture?knight=1,1&view=table&turns=6&mode=explain": {
    state: { mode: "explain", captureLesson: "table", lastTurns: 6 },
  },
  "#tour?view=joining&mode=explain&embed=1": { state: { embed: true, tourLesson: "joining" } },
  "#capture?knight=1,1&pawns=0,0&answer=2&expected=4": { state: { answer: 2, expected: 4 } },
  "#tour?size=3x4&pasted=A1+%26+b3%0A%23": { state: { pasted: "A1 & b3\n#" } },
  "#capture?knight=0,0&pawns=1,2;2,4&taken=1,0&computer=none&values=1&heat=1&mode=play": {
    state: { mode: "play", taken: [1, 0], computer: "none", values: true, heat: true },
  },
  "#tour?size=5x5&start=0,0&path=1,2;0,4&finish=1&onward=1&mode=play": {
    state: {
      path: [
        [1, 2],
        [0, 4],
      ],
      finish: true,
      onward: true,
    },
  },
  "#capture?knight=0,2&pawns=1,1;2,2&size=8x9&first=bob&step=3": {
    step: 3,
    state: {
      capture: {
        rows: 8,
        cols: 9,
        knight: [0, 2],
        pawns: [
          [1, 1],
          [2, 2],
        ],
        toMove: "bob",
      },
    },
  },
  "#tour?size=7x7&start=0,0&end=1,2&closed=1&blocked=3,3;3,4&seed=5&shade=1": {
    state: {
      shade: true,
      tour: {
        start: [0, 0],
        end: [1, 2],
        closed: true,
        blocked: [
          [3, 3],
          [3, 4],
        ],
        seed: 5,
      },
    },
  },
};

test("released links read as they did, plain or percent-encoded, and are written back the same", () => {
  for (const [link, wanted] of Object.entries(RELEASED)) {
    for (const form of [link, link.replace(/[,;]/g, encodeURIComponent), `#${encodeURIComponent(link.slice(1))}`]) {
      expect(readLink(form, OPENING)).toMatchObject(wanted);
      expect(writeLink(readLink(form, OPENING))).toBe(link);
    }
  }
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
      written = writeLink(readLink(letters.join(""), OPENING));
    } catch (error) {
      if (!/must .* but it/.test(error.message)) throw error;
      continue;
    }
    if (writeLink(readLink(written, OPENING)) !== written) throw new Error(`${letters.join("")} is not stable`);
  }
});
