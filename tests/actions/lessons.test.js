// The lessons of Explain, step by step.
import { describe, expect, test } from "vitest";
import { ORDERS } from "../../common/leaps.ts";
import { words as english } from "../../common/words/en/index.ts";
import { words as chinese } from "../../common/words/zh/index.ts";
import { solution } from "../../www/lesson/listing.ts";
import { OPENING, open, run } from "./page.js";

const LAB = `#tour?size=8x8&start=0,0&view=cost&moves=${ORDERS.published.join(";")}&mode=explain`;

describe("the searches", () => {
  test("it gives both true totals, and ends on the tour that the search would print", () => {
    const page = open(LAB);
    expect(page.position.cardAt(0).figure.lanes.map(({ total }) => total.placed)).toEqual([8_250_733, 64]);
    page.rest();
    expect(page.screen.narration).toBe("Every square is visited: a tour, after 8,250,733 placements.");
    expect(page.written("csv")).toMatch(/^0,59,38,33,30,17,8,63\n/);
  });

  test("a link holds the order, and only the eight leaps are one", () => {
    const page = open("#tour?size=5x5&start=0,0&mode=explain&step=3");
    page.act({ type: "order", moves: ORDERS.sorted });
    expect([open(page.link).state.view.moves, page.position.step]).toEqual([ORDERS.sorted, 0]);
    page.act({ type: "order", moves: ORDERS.clockwise });
    expect(page.link).not.toContain("moves");
    for (const moves of [ORDERS.sorted.slice(1), ORDERS.sorted.with(0, [2, 1]), [...ORDERS.sorted, [2, 1]]])
      expect(() => open(`#tour?moves=${moves.join(";")}`)).toThrow();
  });

  test("a released link rests on the same move", () => {
    const { picture } = open("#tour?size=5x5&start=0,0&end=2,2&mode=explain&view=fixed&step=21").position;
    expect(picture.walk(21)).toHaveLength(22);
    expect(picture.walk(3).join(" ")).toBe("0,0 1,2 0,4 2,3");
  });

  test("a square that must be last, and cannot be, is named with its colour", () => {
    const { figure, race } = open(`${LAB.replace("0,0", "0,1")}&step=10`).position.cardAt(10);
    expect(race.obstacles[figure.doom.turn]).toEqual({ kind: "dead-end-colour", square: [0, 7] });
  });

  test("without a start, it finds one that has a tour", () => {
    expect(open("#tour?size=6x6&end=5,5&mode=explain").status).toBe("36 squares: A tour from (0, 1) to (5, 5).");
  });

  test("every start has its cost, and a blocked square has none", () => {
    const page = Object.assign(open("#tour?size=4x5&start=0,0&blocked=1,1&mode=explain&view=cost"), { counts: true });
    const { costs } = page.position.cardAt(0).race;
    for (const each of Object.values(costs))
      expect(each.map((it) => Number(Boolean(it))).join("")).toBe("11111101111111111111");
    page.act({ type: "race", rule: "fixed", start: [3, 4] });
    expect(page.position.cardAt(0).figure.lanes[0].total).toEqual(costs.fixed[19].cost);
  });

  test.each([
    [8_250_733, true, "8,250,733 placements", "about 83 milliseconds", "约 83 毫秒"],
    [59_468_789, false, "about 59 million placements", "about 590 milliseconds", "约 590 毫秒"],
    [1.53e16, false, "about 1.5\u00a0×\u00a010¹⁶ placements", "about 5 years", "约 5 年"],
    [3e24, false, "about 3\u00a0×\u00a010²⁴ placements", "about 950 million years", "约 9.5 亿 年"],
  ])("%d placements are put in words", (placed, exact, count, time, inChinese) => {
    const cost = { placed, exact };
    expect([english.lab.placements(cost), english.lab.time(cost)]).toEqual([count, `${time} at 100 million a second`]);
    expect(chinese.lab.time(cost).replaceAll(" ", "")).toContain(inChinese.replaceAll(" ", ""));
  });

  test.each(["py", "java", "cpp", "js"])("the %s solution tries its moves in the user's order", (language) => {
    for (const moves of Object.values(ORDERS)) {
      const lines = solution("warnsdorff", language, moves).map(({ text }) => text);
      expect(run({ name: "readMoveTable", request: { text: lines.join("\n") } })).toEqual({ moves });
      expect(lines.join()).not.toContain("@");
    }
  });
});

describe("the capture game's lessons", () => {
  test("they start from the choice that was watched, and the headline is the number that they end on", () => {
    const statuses = [0, 19, 105].map((step) => {
      const page = open(`${OPENING}&view=table&step=${step}`);
      page.mode("explain");
      page.rest();
      expect(page.screen.narration).toContain(`In all, that is ${page.screen.status.headline}`);
      return open(page.link).status;
    });
    const smaller = "65 moves: in a smaller game, as 8 pawns are too many to follow";
    expect(statuses).toEqual([smaller, "86 moves: from turn 3 on, of the game’s 105", smaller]);
  });

  test("Explain opens on the mask and the whole game, unless the replay was stopped at a turn", () => {
    const page = open("#capture?knight=1,1&pawns=0,0;2,2;7,4;3,6&size=8x8");
    page.seek({ time: 7, motion: "autoplay" });
    page.mode("explain");
    expect([page.state.view.lesson, page.status]).toEqual(["mask", "14 moves: with best play"]);
    expect(open("#capture?knight=1,1&pawns=0,0&mode=explain").state.view.lesson).toBe("distances");
  });

  test("after a mistake in Play, Explain compares the pawns at that turn of that game", () => {
    const page = open(`${OPENING}&mode=play&computer=none&taken=0,1,2`);
    const { cost, best, player } = page.position.review.choices[2];
    expect(cost).toBeGreaterThan(0);
    page.mode("explain");
    for (const { position } of [page, open(page.link)]) {
      const { decision } = position.cardAt(position.step).says;
      expect(decision).toMatchObject({ player, pick: "ABCDEFGH"[best] });
      expect(decision.sums.map(([pawn]) => pawn).join("")).toBe("CDEFGH");
    }
  });

  test("in the lesson on the mask a tap flips a bit, changes no pawn, and lasts until the next step", () => {
    const page = open("#capture?knight=1,1&pawns=0,0;2,2;7,4;3,6&size=8x8&mode=explain&view=mask&step=2");
    const bits = () =>
      page.position
        .cardAt(page.position.step)
        .mask.map(({ isSet }) => Number(isSet))
        .join("");
    const { problem } = page.state;
    page.act({ type: "tap", square: [7, 4] });
    expect([bits(), page.state.problem]).toEqual(["0101", problem]);
    page.act({ type: "flip", letter: "A" });
    expect(page.screen.narration).toContain("0100 says that C is taken, and that it is Bob’s turn");
    page.rest(3);
    expect(bits()).toBe("0111");
  });

  test("a tie is mentioned", () => {
    const { narration } = open("#capture?knight=2,2&pawns=0,1;4,3&size=5x5&mode=explain&view=recursion&step=99").screen;
    expect(narration).toContain("A, with 3. B is just as good.");
  });

  test("they say so where the code's first player is not theirs", () => {
    const differs = (turn) => open(`${OPENING}&mode=explain&view=table&turn=${turn}`).position.cardAt(0).differs;
    expect([differs(3), differs(4)]).toEqual([undefined, "bob-first"]);
  });

  test("a released link to a long game covers its last turns", () => {
    expect(open(`${OPENING}&mode=explain`).status).toBe("57 moves: from turn 5 on, of the game’s 105");
    expect(open(`${OPENING}&mode=explain&turns=2`).status).toContain("from turn 7 on");
  });
});

test("the lesson on the rules names the best, maps a rule's starts, and leaves the user's board alone", () => {
  const page = open("#tour?size=8x8&start=2,2&blocked=1,1;1,2&mode=explain&view=rules");
  const { problem } = page.state;
  expect(page.status).toMatch(/^30 × 30: Roth’s rule does best: \d+ of 900 starts\.$/);
  page.act({ type: "compare", rule: "pohl", side: 23 });
  const { fates, scores } = page.position;
  expect(fates.filter((fate) => fate === "finishes")).toHaveLength(scores.find(({ rule }) => rule === "pohl").tours);
  const stuck = fates.indexOf("gets-stuck");
  page.act({ type: "tap", square: [Math.floor(stuck / 23), stuck % 23] });
  expect(open(page.link).screen.narration).toMatch(/^Pohl’s rule starts on .* and gets stuck on/);
  expect(page.state.problem).toBe(problem);
});

test("joining has something to join on a small board too", () => {
  expect(open("#tour?size=6x6&start=0,0&mode=explain&view=joining").position.steps).toBeGreaterThan(0);
});
