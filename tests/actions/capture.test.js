// The capture game's actions, and what the screen then says.
import { describe, expect, test } from "vitest";
import { OPENING, open } from "./page.js";

const DIAGONAL = "#capture?knight=0,2&pawns=1,1;2,2;3,3";
const knightOf = ({ position }) => position.picture.knight(position.step);

describe("editing", () => {
  test("removing a pawn says so, and says where another takes its letter", () => {
    const page = open(DIAGONAL);
    page.tap([2, 2]);
    expect(page.notice).toBe("Removed B. The letters close up, so C is now B.");
    page.tap([3, 3]);
    expect(page.notice).toBe("Removed B.");
  });

  test("a finger that slides onto a pawn leaves it, and offers to remove it", () => {
    const page = open(DIAGONAL);
    page.act({ type: "tap", square: [2, 2], slid: true });
    expect([page.link, page.notice]).toEqual([DIAGONAL, expect.stringContaining("B stays")]);
    page.accept();
    expect(page.link).toBe(DIAGONAL.replace(";2,2", ""));
  });

  test.each([0, 1, 2, 5])("dragging the knight that is seen at step %i moves the start", (step) => {
    const page = open(`${DIAGONAL}&step=${step}`);
    page.drag(knightOf(page), [5, 5]);
    expect(page.link).toBe("#capture?knight=5,5&pawns=1,1;2,2;3,3");
  });

  test("at every step, a click acts on the set-up, and does what its ghost shows", () => {
    for (let step = 0; step <= 8; step++) {
      const knight = knightOf(open(`${DIAGONAL}&step=${step}`));
      for (const square of [knight, [0, 2], [1, 1], [2, 2], [2, 3]]) {
        const page = open(`${DIAGONAL}&step=${step}`);
        const { pawns } = page.state.problem;
        const effect = page.effect(square);
        const others = pawns.filter((pawn) => String(pawn) !== String(square));
        expect(effect).toBe(String(square) === "0,2" ? "lift" : others.length < 3 ? "remove" : "pawn");
        page.tap(square);
        expect(page.state.problem.pawns).toEqual({ lift: pawns, remove: others, pawn: [...pawns, square] }[effect]);
        expect([page.state.problem.knight, page.state.view.tool]).toEqual([
          [0, 2],
          effect === "lift" ? "knight" : "pawn",
        ]);
      }
    }
  });

  test("Clear empties the board and picks Knight, and placing the knight picks Pawn", () => {
    for (const link of [OPENING, `${OPENING}&mode=play`, "#capture?knight=0,2"]) {
      const page = open(link);
      page.act({ type: "clear" });
      expect([page.state.view.tool, page.grip(page.state.problem.knight)]).toEqual(["knight", undefined]);
      for (const square of [
        [0, 2],
        [1, 1],
        [2, 2],
        [3, 3],
      ])
        page.tap(square);
      expect([page.link, page.status]).toEqual([DIAGONAL, "8 moves: with best play"]);
    }
  });

  test("the knight is not placed on a pawn, and stays in hand", () => {
    const page = open(DIAGONAL);
    page.tool("knight");
    page.tap([1, 1]);
    expect([page.link, page.state.view.tool, page.notice]).toEqual([
      DIAGONAL,
      "knight",
      expect.stringContaining("already"),
    ]);
  });

  test("an edit, and undoing it, leave the replay waiting at its start", () => {
    const page = open(`${DIAGONAL}&step=5`);
    page.act({ type: "remove", square: [2, 2] });
    expect([page.position.motion, page.position.time, page.link]).toEqual(["pending", 0, DIAGONAL.replace(";2,2", "")]);
    page.undo();
    expect([page.position.motion, page.link]).toEqual(["pending", DIAGONAL]);
  });

  test("the heat map belongs to the Knight tool, so a click gives the total that its square shows", () => {
    const page = open(`${OPENING}&heat=1&step=19`);
    expect(page.numberOn([35, 25])).toBe(109);
    page.tap([35, 25]);
    expect([page.screen.status.headline, page.state.view.tool]).toEqual(["109 moves", "knight"]);
    page.tool("pawn");
    expect(page.numberOn([30, 25])).toBeUndefined();
  });

  test("a drop on another piece says why it is refused", () => {
    const page = open(DIAGONAL);
    page.drag([1, 1], [2, 2]);
    expect([page.notice, page.canUndo]).toEqual([expect.stringContaining("a piece on (2, 2) already"), false]);
  });

  test("only an edit that changes something ends the game, and it says so", () => {
    const page = open(`${DIAGONAL}&taken=1`);
    page.drag([1, 1], [7, 7], [1, 1]);
    page.act({ type: "resize", size: { rows: 50, cols: 50 } });
    expect([page.state.play.taken, page.canUndo]).toEqual([[1], false]);
    page.drag([1, 1], [7, 7]);
    expect([page.state.play.taken, page.notice]).toEqual([[], expect.stringContaining("ended the game")]);
    page.undo();
    expect(page.link).toBe(`${DIAGONAL}&taken=1`);
  });

  test("a smaller board asks before it drops a pawn", () => {
    const page = open(DIAGONAL);
    page.act({ type: "resize", size: { rows: 3, cols: 50 } });
    expect(page.link).toBe(DIAGONAL);
    page.accept();
    expect(page.link).toBe("#capture?knight=0,2&pawns=1,1;2,2&size=3x50");
  });

  test("an overlay that is turned on after the replay has a turn to show", () => {
    const page = open(`${DIAGONAL}&step=8`);
    page.act({ type: "overlay", overlay: "values", on: true });
    expect(page.texts).toContain("B 8");
  });

  test("a shrunken case does not call the mistake's total the user's answer", () => {
    const page = open("#capture?knight=0,0&pawns=6,9;2,8;0,10&answer=15");
    const { pawns, total } = page.position.suspects.find(({ smaller }) => smaller).smaller;
    page.act({ type: "shrink", pawns, answer: total });
    expect(open(page.link).state.play).toMatchObject({ answer: total, supposed: true });
  });
});

describe("watching", () => {
  const reasonAt = (link) => open(link).screen.narration;

  test.each([
    [
      `${OPENING}&step=0`,
      "Turn 1: Alice picks B, though H is farther. H gains 2 moves now, and loses 8 later. C is as good as B.",
    ],
    [`${OPENING}&step=100`, "Turn 8: Bob picks D, the only pawn left. It is 8 moves away, which makes 105 in all."],
    [`${OPENING}&step=105`, "Alice’s turns took 74 moves, and Bob’s 31."],
    [
      "#capture?knight=9,9&pawns=8,7;10,11&step=0",
      "Turn 1: Alice picks A, in a tie. B leads to 3 too, and no pawn does better for her.",
    ],
    [
      "#capture?knight=0,0&pawns=1,2;2,4&step=0",
      "Turn 1: Alice picks B, the farthest. It is best in the end too: the next best, A, gives 1 move fewer in all. " +
        "On the way the knight lands on A, which stays.",
    ],
  ])("%s gives its reason", (link, reason) => expect(reasonAt(link)).toBe(reason));

  test("every pawn wears its total unasked, and in Play only once the turn is played", () => {
    expect(open(`${OPENING}&step=0`).texts).toEqual(expect.arrayContaining(["B 105", "F 101", "H 99"]));
    expect(open(`${OPENING}&mode=play`).texts).toEqual(expect.arrayContaining(["B", "F", "H"]));
    expect(open(`${OPENING}&mode=play&taken=5&step=0`).texts).toContain("F 101");
    expect(open(`${OPENING}&values=0`).texts).not.toContain("F 101");
  });

  test("a row goes on in Play from the turn on screen, with the user on that side", () => {
    const page = open(`${OPENING}&step=15`);
    const total = page.position.choices.totals[0];
    page.act({ type: "take", pawn: 0 });
    expect([page.link, page.position.step]).toEqual([`${OPENING}&taken=1,0&computer=alice&mode=play`, 12]);
    expect(open(page.link.replace("alice", "both")).position.steps).toBe(total);
  });

  test("a lesson on the last turns calls the pawns by their own letters", () => {
    expect(
      open(`${OPENING}&mode=explain`)
        .texts.filter((text) => /^[A-Z]$/.test(text))
        .sort(),
    ).toEqual([..."ADFH"]);
  });

  test("each turn opens with a beat, and the whole replay takes under a minute", () => {
    const page = open(OPENING);
    const spans = [];
    for (let time = 0; time < 105; time = page.position.paceEnds) {
      page.rest(time);
      spans.push({ time, seconds: (page.position.paceEnds - time) / page.position.pace });
    }
    const beats = spans.filter(({ time }) => Number.isInteger(time));
    expect(beats.map(({ time, seconds }) => [time, Math.round(seconds)])).toEqual(
      [0, 12, 19, 39, 48, 65, 72, 97].map((time) => [time, 2]),
    );
    expect(spans.reduce((sum, { seconds }) => sum + seconds, 0)).toBeLessThan(60);
  });
});

describe("playing", () => {
  /** The total that the game comes to with best play from here. */
  const outlook = ({ state }) => {
    const { position } = open(`${OPENING}&mode=play&computer=both&taken=${state.play.taken}`);
    return position.steps;
  };

  test("at every step, a click on a labelled pawn gives the total on its label", () => {
    const link = `${OPENING}&mode=play&values=1&taken=1`;
    for (let step = 0; step <= open(link).position.steps; step++) {
      const { position, texts } = open(`${link}&step=${step}`);
      position.choices.totals.forEach((total, pawn) => {
        if (total === undefined) return;
        expect(texts).toContain(`${"ABCDEFGH"[pawn]} ${total}`);
        const page = open(`${link}&step=${step}`);
        page.tap(position.state.problem.pawns[pawn]);
        expect(outlook(page), `pawn ${pawn} at step ${step}`).toBe(total);
      });
    }
  });

  test("a click in the middle of a route carries the game on", () => {
    const page = open(`${OPENING}&mode=play`);
    page.tap([5, 31]);
    page.rest(3);
    expect(page.status).toContain("Alice takes B");
    page.tap([13, 44]);
    expect(page.notice).toBe("Bob takes C before your next turn.");
    page.tap([43, 14]);
    expect(page.state.play.taken).toEqual([1, 2, 6]);
    expect(open(page.link).position.over, "a reload opens at the latest turn").toBe(4);
  });

  test("a choice at an earlier turn says that it replaces the line", () => {
    const page = open(`${OPENING}&mode=play&taken=1,2,6&step=0`);
    page.tap([5, 31]);
    expect(page.canUndo, "the same choice only plays on").toBe(false);
    page.rest(0);
    page.tap([6, 9]);
    expect([page.state.play.taken, page.notice]).toEqual([[0], expect.stringContaining("from turn 1")]);
  });

  test("at an earlier turn, the verdict and Take back are about that turn", () => {
    const page = open(`${OPENING}&mode=play&taken=1,2,5&step=19`);
    expect(page.status).toBe("Alice to choose: F cost Alice 12 moves in the end: G was best.");
    page.act({ type: "take-back" });
    expect([page.state.play.taken, page.notice]).toEqual([[1, 2], undefined]);
    const first = open(`${OPENING}&mode=play&taken=1,2,5&step=0`);
    first.act({ type: "take-back" });
    expect([first.state.play.taken, first.notice]).toEqual([
      [],
      expect.stringContaining("turn 1, and the turns after"),
    ]);
  });

  test("the headline is that of the moment", () => {
    const page = open(`${DIAGONAL}&mode=play&computer=both`);
    const headlines = [0, 1, 2, 8].map((step) => (page.rest(step), page.screen.status.headline));
    expect(headlines).toEqual(["Alice to choose", "Alice takes B", "Bob to choose", "Final total 8"]);
  });

  test("a worse choice names the better pawn, even if the game is then over", () => {
    const page = open("#capture?knight=0,0&pawns=1,2;2,4&mode=play");
    page.tap([1, 2]);
    page.rest();
    expect(page.status).toContain("B was best");
  });

  test("a click while the solver works is not dropped in silence", () => {
    const page = open(`${DIAGONAL}&mode=play`);
    page.solving = true;
    page.tap([1, 1]);
    expect(page.notice).toContain("not solved yet");
  });

  test("undo keeps the mode, and says where its change shows", () => {
    const page = open(`${DIAGONAL}&mode=play`);
    page.tap([1, 1]);
    page.mode("watch");
    page.undo();
    expect([page.link, page.notice]).toEqual([DIAGONAL, expect.stringContaining("made in Play")]);
    page.redo();
    expect(page.link).toBe(`${DIAGONAL}&taken=0`);
  });

  test("with no pawns, nothing asks for a click on one", () => {
    expect(open("#capture?mode=play").screen.prompt).toBeUndefined();
  });
});

test("a lesson keeps its step through an undone click and a look at another lesson", () => {
  const link = `${DIAGONAL}&view=table&mode=explain&step=4`;
  const page = open(link);
  page.tap([7, 7]);
  page.undo();
  expect(page.link).toBe(link);
  for (const lesson of ["recursion", "table"]) page.act({ type: "look", view: { lesson } });
  expect(page.link).toBe(link);
});

test("a lesson says which piece the board's edge keeps away", () => {
  const { narration } = open("#capture?knight=1,1&pawns=0,0;2,2;7,4;3,6&size=8x8&mode=explain&step=4").screen;
  expect(narration).toMatch(/reaches the knight’s start and B.* edge, the start would be at 2\.$/);
});
