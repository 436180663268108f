// However a right solution is dressed it is never failed, and however a wrong one is dressed it never passes.
// VARIANTS=40 SEED=7 tries more of them, and others.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { seeded } from "../oracle.js";
import { knightwork, needs, program } from "./command.js";

const COUNT = Number(process.env.VARIANTS ?? 2);
const SEED = Number(process.env.SEED ?? 1);

const NAMES = ["solve", "tour", "test_it", "demo", "best_start", "maxMovesFast", "grid", "colonel"];
const LIST_NAMES = ["soldiers", "board", "visits", "ys", "p"];
const COMMENTS = [
  'It\'s O(n): see {the} "article".',
  "Input: kx = 1",
  "def main(): print(x",
  "解法一：状压",
  "1. Go on",
];

/**
 * For each language: the text after which a statement may stand, and the ways to change a program without changing
 * what it does. `$` stands for the function's name.
 */
const LANGUAGES = {
  py: {
    tool: "python3",
    comment: "#",
    traces: ["print('at', 1, [[0, 1], [2, 3]])", "import sys; sys.stderr.write('3\\n')"],
    trace: (code, statement) => code.replace(/(def \w+\(self.*\n)/, `$1        ${statement}\n`),
    helpers: ["def clamp(a, b, c):\n    return max(a, min(b, c))\n", "def _pad(a, b, c, d):\n    return [[a]]\n"],
    selfTest: (call) => `\nif __name__ == "__main__":\n    print(Solution().${call})\n`,
    secondFile: ["extras.py", "SIDE = 50\n", "from extras import SIDE\n"],
    integers: [[/: int\b/g, ""]],
  },
  js: {
    tool: "node",
    comment: "//",
    traces: ["console.log([[0, 1], [2, 3]]);", "process.stdout.write('3');"],
    trace: (code, statement) => code.replace(/\) \{\n/, `) {\n${statement}\n`),
    helpers: ["const clamp = (a, b, c) => Math.max(a, Math.min(b, c));\n"],
    selfTest: (call) => `\nconsole.log(${call});\n`,
    secondFile: ["extras.js", "exports.SIDE = 50;\n", 'const { SIDE } = require("./extras.js");\n'],
    integers: [["return value(n, 0, true);", "return BigInt(value(n, 0, true));"]],
  },
  cpp: {
    tool: "clang++-19",
    comment: "//",
    traces: ['cout << "at " << 3 << endl;', 'printf("3\\n");'],
    trace: (code, statement) => code.replace(/\) \{\n/, `) {\n${statement}\n`),
    helpers: ["static int clamped(int a, int b, int c) { return a < b ? c : a; }\n"],
    selfTest: () => "\nint main() { return 0; }\n",
    secondFile: ["extras.h", "const int SIDE = 50;\n", '#include "extras.h"\n'],
    integers: [
      [/int (\w+)\(int kx, int ky/, "long long $1(long kx, short ky"],
      ["{kx, ky}", "{(int)kx, ky}"],
    ],
  },
  java: {
    tool: "javac",
    comment: "//",
    traces: ['System.out.println("at 3");', "System.err.print(3);"],
    trace: (code, statement) => code.replace(/\) \{\n/, `) {\n${statement}\n`),
    helpers: ["class Pad { static boolean has(int a, int b, int[][] c) { return a < b; } }\n"],
    selfTest: () => "\nclass Main { public static void main(String[] all) { System.out.println(4); } }\n",
    secondFile: ["Extras.java", "class Extras { static int SIDE = 50; }\n", "class Uses { int side = Extras.SIDE; }\n"],
    integers: [[/public int /, "public long "]],
  },
  rs: {
    tool: "rustc",
    comment: "//",
    traces: ['println!("{:?}", [[0, 1], [2, 3]]);', "dbg!(3);"],
    trace: (code, statement) => code.replace(/>> \{\n/, `>> {\n${statement}\n`),
    helpers: ["fn is_inside(a: i32, b: i32, c: i32, d: i32) -> bool { a < c && b < d }\n"],
    selfTest: () => "\nfn main() {}\n",
    secondFile: ["extras.rs", "pub const SIDE: i32 = 50;\n", "mod extras;\n"],
    integers: [[/i32/g, "i64"]],
  },
};

/** A right solution, its function, a call of that, and a change that makes it wrong. */
const SOLUTIONS = [
  ["tour.py", "tourOfKnight", "(3, 4, 0, 0)", ["(-1, 2), ", "(-1, 1), "]],
  ["capture.js", "maxMoves", "(1, 1, [[0, 0]])", ["mask * 16 + at", "mask"]],
  ["capture.cpp", "maxMoves", "", ["c >= 50", "c >= 49"]],
  ["capture.java", "maxMoves", "", ["Integer.bitCount(mask)", "mask"]],
  ["tour.rs", "tour_of_knight", "", ["hop(&mut g, r, c, 0)", "hop(&mut g, r, c, 0); g[0][0] = 0"]],
];

/** The files of one variant. Each change is made to half of them. */
function dressed(source, extension, ownName, callArguments, random) {
  const language = LANGUAGES[extension];
  const pick = (items) => items[random(items.length)];
  const name = random(2) ? ownName : pick(NAMES);
  const [secondName, secondText, use] = language.secondFile;
  const files = {};
  const changes = [
    (code) => code.replace(/\bpositions\b/g, pick(LIST_NAMES)),
    (code) => language.trace(code, pick(language.traces)),
    (code) => language.integers.reduce((text, [from, to]) => text.replace(from, to), code),
    (code) => pick(language.helpers) + code,
    (code) => code + language.selfTest(name + callArguments),
    (code) => ((files[secondName] = secondText), use + code),
    (code) => code.replace(/^/gm, () => (random(6) ? "" : `${language.comment} ${pick(COMMENTS)}\n`)),
    (code) => code.replaceAll("\n", "\r\n"),
  ];
  const code = changes.reduce((text, change) => (random(2) ? change(text) : text), source.replaceAll(ownName, name));
  return { ...files, [`mine.${extension}`]: code };
}

async function statusOf(files) {
  const file = Object.keys(files).at(-1);
  const { status, stdout, stderr } = await knightwork(["test", file, "--json"], { files });
  return { status, said: `${stdout}${stderr}\n${files[file]}` };
}

describe("variants", { concurrency: 2 }, () => {
  let tried = 0;
  let settled = 0;
  // "No verdict" is always allowed, but it is no use as a rule.
  after(() => assert.ok(settled >= tried / 2, `${settled} of ${tried}`));

  for (const [at, [file, name, callArguments, bug]] of SOLUTIONS.entries()) {
    const extension = file.split(".").at(-1);
    test(file, needs(LANGUAGES[extension].tool), async () => {
      const random = seeded(SEED * SOLUTIONS.length + at).below;
      const variantOf = (source) => dressed(source, extension, name, callArguments, random);
      for (let round = 0; round < COUNT; round++) {
        const right = await statusOf(variantOf(program(file)));
        const wrong = await statusOf(variantOf(program(file, bug)));
        assert.notEqual(right.status, 1, right.said);
        assert.notEqual(wrong.status, 0, wrong.said);
        tried += 2;
        settled += [right, wrong].filter(({ status }) => status !== 2).length;
        if (process.env.VARIANTS)
          console.log(
            [right, wrong]
              .filter(({ status }) => status === 2)
              .map(({ said }) => said.split("\n")[0])
              .join("\n"),
          );
      }
    });
  }
});
