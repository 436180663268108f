// `knightwork test` on right, wrong and misbehaving programs. Each run also checks that no file is left.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { init, maxMoves } from "knightwork";
import { SHORT_LIMITS, judge, knightwork, needs, noVerdict, pretending, program } from "./command.js";

await init();

const refusal = (file, source, env) => noVerdict([file], { files: { [file]: source }, env });

/** A test for each `[what the program does, its source, the verdict, the message]`. */
function expectVerdicts(file, programs) {
  for (const [title, source, verdict, message] of programs) {
    test(title, async () => {
      const {
        verdict: given,
        cases,
        failure,
      } = await judge([file], { files: { [file]: source }, env: verdict === "timeout" ? SHORT_LIMITS : {} });
      assert.equal(given, verdict, failure?.message);
      if (!failure) return assert.ok(cases > 40);
      assert.match(failure.message, message);
      if (verdict !== "wrong" || failure.input.length === 4) return;
      assert.equal(failure.expected, maxMoves(...failure.input));
      assert.notEqual(failure.got, failure.expected);
    });
  }
}

/** A solution whose body begins on line 3. */
const python = (body) => `class Solution:\n    def maxMoves(self, kx, ky, positions):\n        ${body}\n`;
const javascript = (body) => `var maxMoves = function (kx, ky, positions) {\n\n${body}\n};\n`;
const cpp = (body) =>
  `struct Solution {\nint maxMoves(int kx, int ky, vector<vector<int>>& positions) {\n${body}\n} };`;
const java = (body) => `class Solution {\npublic int maxMoves(int kx, int ky, int[][] positions) {\n${body}\n} }`;
const fenced = (language, code) => `# Notes\n\n\`\`\`${language}\n${code}\n\`\`\`\nThat is all.\n`;

describe("Python", { ...needs("python3"), concurrency: 2 }, () => {
  const printing = ["        walk(r, c, 0)", "        print(board, file=sys.stderr); os.write(2, b'?'); walk(r, c, 0)"];
  const sharedBoard = [
    "board = [[-1] * n for _ in range(m)]",
    "board = BOARDS.setdefault((m, n), [[-1] * n for _ in range(m)])",
  ];
  const renamed = `import absent\n${program("tour.py", ["Solution", "Rider"], ["tourOfKnight", "ride"])}\nabsent.run()`;
  expectVerdicts("a.py", [
    ["loops for ever", python("while True: print(kx)"), "timeout", /It never ended/],
    ["is right, prints, and has a main", `import os\n${program("tour.py", printing)}\nprint(input())`, "passed"],
    ["is wrong", program("capture.py", ["mask.bit_count() % 2", "mask % 2"]), "wrong", /mask % 2/],
    ["keeps state", `BOARDS = {}\n${program("tour.py", sharedBoard)}`, "wrong", /only after/],
    ["crashes", python("return positions[99]"), "crashed", /line 3: IndexError/],
    ["recurses", python("return self.maxMoves(kx, ky, positions)"), "crashed", /too deep on line 3/],
    ["exits", python("exit(0)"), "crashed", /line 3: SystemExit/],
    ["returns nonsense", python("return -inf"), "wrong", /returned -inf/],
    ["has another name, and tests itself with what is not there", renamed, "passed"],
    ["uses SortedList", python("return SortedList([9, -7])[0]"), "wrong", /returned -7/],
    ["is not Python", python("return ("), "unbuilt", /line 3: SyntaxError/],
  ]);
  if (process.platform === "linux") {
    expectVerdicts("a.py", [["eats memory", python("return len([0] * 10**9)"), "crashed", /out of memory on line 3/]]);
  }
  expectVerdicts("a.md", [["is in Markdown", fenced("python", python("return 1 // 0")), "crashed", /line 6/]]);

  test("needs a module that is not there, and gets no verdict", async () => {
    assert.match(await refusal("a.py", `import absent\n${python("return absent.x")}`), /No module named 'absent'/);
  });

  for (const [title, source, reason] of [
    ["is Python 2", python("return range(3) + [1]").replace(":", "(object):"), /another version.*Python 3\.\d+/],
    ["prints as Python 2 does", python("print kx"), /another version/],
    ["needs arguments to be made", `${python("return 1")}    def __init__(self, n): pass`, /could not call/],
    ["is a helper", "def is_free(x, y, board):\n    return board[x][y] == 0", /picked only for its parameters/],
    ["reads a capture case", "x, y = map(int, input().split())\nprint(x)", /reads input.*--problem capture/],
    ["takes arguments", "import sys\nprint(int(sys.argv[1]))", /reads arguments.*-- COMMAND/],
    ["draws its tour", "print('## ##')", /Nothing .* is clearly its answer/],
  ]) {
    test(`${title}, and gets no verdict`, async () => assert.match(await refusal("a.py", source), reason));
  }

  test("a table of seven moves is named, where the search finds nothing", async () => {
    const files = { "a.py": program("tour.py", ["(-1, 2), ", ""]) };
    assert.match((await judge(["a.py"], { files })).failure.message, /found nothing.*only seven.*lacks \(-1, 2\)/);
  });

  test("a whole program that reads a capture case is tested as one", async () => {
    const main =
      "x, y = map(int, input().split())\nall = [list(map(int, input().split())) for _ in range(int(input()))]";
    const imports =
      "from collections import deque\nfrom functools import lru_cache\nfrom typing import List\ninf = 999\n";
    const wrong = program("capture.py", ["@cache", "@lru_cache(None)"], ["mask.bit_count() % 2", "0"]);
    const files = { "a.py": `${imports}${wrong}${main}\nprint(Solution().maxMoves(x, y, all))` };
    const { failure } = await judge(["a.py", "--problem", "capture", "--function", "main"], { files });
    assert.match(failure.message, /printed \d+, but the answer is \d+.*Both players maximise/);
  });

  test("is whole, and is shown the very input that it was given", async () => {
    const files = { "a.py": "import sys\nprint(repr(sys.stdin.read()))\nprint(1)" };
    const { stdout, stderr } = await knightwork(["test", "a.py", "--problem", "capture"], { files });
    assert.match(stdout + stderr, /input:\n0 1\n1\n0 0\n[^]*'0 1\\n1\\n0 0\\n'/);
  });

  test("is whole, and reads its size and its start", async () => {
    const files = { "a.py": `${program("whole.py")}input("Again? ")` };
    const run = (template) => judge(["a.py", "--size", "5", "--input", template], { files });
    assert.deepEqual(await run("{n}\\n{r1}\\n{c1}"), { verdict: "passed", cases: 13 });
    const { input, stdin, message } = (await run("{n}\\n{c1}\\n{r1}")).failure;
    assert.deepEqual([input, stdin], [[5, 5, 0, 2], "5\n3\n1\n"]);
    assert.match(message, /starts on \(2, 0\)/);
    assert.match(await refusal("a.py", files["a.py"]), /reads input.*--input/);
    assert.match(
      await noVerdict(["a.py", "--input", "{n} {r} {c}"], { files }),
      /Nothing shows that .* reads input of/,
    );
  });
});

describe("JavaScript and TypeScript", { concurrency: 2 }, () => {
  const hoard = "const all = []; for (;;) all.push(new Int32Array(1e7).fill(1));";
  expectVerdicts("a.js", [
    [
      "is right, prints, and tests itself with what is not there",
      `const { check } = require("absent");\n${program("capture.js")}check(maxMoves);`,
      "passed",
    ],
    ["is wrong", program("capture.js", ["mask * 16 + at", "mask"]), "wrong", /mask alone/],
    ["crashes", javascript("return positions[99][0];"), "crashed", /line 3: TypeError/],
    ["recurses", javascript("return 1 + maxMoves(kx, ky, positions);"), "crashed", /too deep/],
    ["eats memory", javascript(hoard), "crashed", /out of memory/],
    ["exits", javascript("process.exit(0);"), "crashed", /line 3.*process\.exit/],
    ["returns nothing", javascript(""), "wrong", /returned undefined/],
    ["is not JavaScript", javascript("return (;"), "unbuilt", /line 3/],
  ]);
  expectVerdicts("a.ts", [
    ["is right in TypeScript", program("capture.ts"), "passed"],
    ["is wrong in TypeScript", program("capture.ts", ["!alice", "alice"]), "wrong", /Both players/],
  ]);

  test("too slow for 15 pawns is a timeout", async () => {
    const files = { "a.js": program("capture.js", ["positions) {", "positions) { while (positions.length > 11);"]) };
    const { verdict, slow, failure } = await judge(["a.js"], { files, env: SHORT_LIMITS });
    assert.deepEqual([verdict, slow], ["timeout", { pawns: 12 }]);
    assert.match(failure.message, /12 pawns, and smaller ones were right/);
  });

  test("a slow whole program gets the forecast for its moves, and the lab's link", async () => {
    const files = { "a.js": program("whole.js", ["solve(board, 0, 0, 0)", "for (;;);"]) };
    const { failure } = await judge(["a.js", "--input", "{r} {c}"], { files, env: SHORT_LIMITS });
    assert.match(failure.message, /8 × 8 from \(0, 0\), a textbook search .* 8,250,733 times/);
    assert.match(failure.link, /#tour\?size=8x8&start=0,0&mode=explain&view=cost&moves=2,1;1,2;-1,2;/);
  });

  test("each file of a folder gets a line, whatever its trouble", async () => {
    const crashing = program("whole.js", ["board[x][y] = step", "board[N][y] = step"]);
    const files = { "a.js": program("whole.js"), "b/main.js": crashing, "c.go": "func main() {}", "d.csv": "" };
    const { status, stdout, stderr } = await knightwork(["test", ".", "--unconfined"], { files });
    assert.match(
      stdout,
      /^a\.js: Passed.*\nb.main\.js: Failed.* line 6: TypeError.*\nc\.go: No verdict.* is Go.*\nd\.csv: No verdict.*\n$/,
    );
    assert.deepEqual([status, stderr], [1, "1 passed, 1 failed, 2 with no verdict.\n"]);
  });

  test("an animation is judged by its last frame", async () => {
    const frames =
      'for (const rows of [[[0]], board]) console.log("moved\\x1b[2J\\x1b[H" + rows.map((it) => it.join(" ")).join("\\n"))';
    const files = { "a.js": program("whole.js", ["console.table(board)", frames]) };
    assert.equal((await judge(["a.js"], { files })).verdict, "passed");
  });

  test("--function picks one of several", async () => {
    const files = { "a.js": "function f(a, b, c) { return -1; }\nfunction g(a, b, c) { return -2; }" };
    assert.equal((await judge(["a.js", "--function", "g"], { files })).failure.got, -2);
  });

  test(
    "on macOS, the link is to a page that forwards to the case",
    { skip: process.platform === "win32" },
    async (t) => {
      const TMPDIR = mkdtempSync(join(tmpdir(), "knightwork link "));
      t.after(() => rmSync(TMPDIR, { recursive: true }));
      const env = { TMPDIR, ...pretending("darwin") };
      const { stdout } = await knightwork(["test", "a.js"], { files: { "a.js": javascript("return -1;") }, env });
      const link = new URL(stdout.trim().split("\n").at(-1));
      assert.equal(link.hash, "");
      assert.match(readFileSync(link, "utf8"), /url=file:.*knightwork\.html#capture\?knight=/);
    },
  );

  test("requires a file beside it", async () => {
    const files = { "a.cjs": javascript('return require("./b.cjs");'), "b.cjs": "module.exports = -7;" };
    assert.equal((await judge(["a.cjs"], { files })).failure.got, -7);
  });

  test("ends with the input, the answer and the link, and shows no control character", async () => {
    const files = { "a.js": javascript('throw new Error("\\x1b[2J");') };
    const { status, stdout, stderr } = await knightwork(["test", "a.js"], { files });
    assert.equal(status, 1);
    assert.match(stderr, /Trying cases with 1 pawn/);
    assert.match(stdout, /\n\d+\n\d+\n\[\[\d+,\d+\]\]\n\nExpected: \d+\n\n.*\nfile:.*\.html#capture\?.*\n$/);
    assert.ok(!stdout.includes("\x1b"));
  });
});

describe("C and C++", { ...needs("clang++-19"), concurrency: 2 }, () => {
  const printing = ["return value[0][n];", 'cout << n; cerr << n; fprintf(stderr, "?"); return value[0][n];'];
  const whole = `#include <bits/stdc++.h>\n${program("capture.cpp", printing)}\nint main() { cout << 1; }`;
  const tour =
    "struct Solution { vector<vector<int>> tourOfKnight(int m, int n, int, int) { return vector(m, vector(n, m * n - 1)); } };";
  expectVerdicts("a.cpp", [
    ["is right, prints, and has a main", whole, "passed"],
    ["gives a wrong tour", tour, "wrong", /tour is wrong/],
    ["reads past the end", cpp("return positions[0][2];"), "crashed", /line 3: an index is outside/],
    ["throws", cpp("return positions.at(99)[0];"), "crashed", /line 3: uncaught exception: vector/],
    ["recurses", cpp("return maxMoves(kx, ky, positions) + 1;"), "crashed", /too deep/],
    ["lacks a return", cpp("if (kx < 0) return 0;"), "crashed", /without returning a value/],
    [
      "leaves a row, but not its array",
      cpp("int a[2][2] = {}, at = 2; return a[0][at];"),
      "crashed",
      /line 3: index 2/,
    ],
    ["is not C++", cpp("return total;"), "unbuilt", /line 3: .*total/],
  ]);

  test("g++ is named where it fails, and gives no verdict on what it lacks", needs("g++-12"), async () => {
    const env = { CXX: "g++-12" };
    assert.match(await refusal("a.cpp", cpp("return [](this auto&& f) { return 1; }();"), env), /lacks.*line 3.*clang/);
    const { failure } = await judge(["a.cpp"], { files: { "a.cpp": cpp("return total;") }, env });
    assert.match(failure.message, /tried with g\+\+ 12/);
  });

  test("an old course program in C passes, unless it reads beyond its board", async () => {
    const run = (...changes) => judge(["a.c"], { files: { "a.c": program("whole.c", ...changes) } });
    assert.deepEqual(await run(), { verdict: "passed", cases: 1 });
    assert.match((await run(["a < X && ", ""])).failure.message, /line 12: index 6 out of bounds/);
  });

  test("a program that goes on without the input that it asked for has not passed", async () => {
    const source = program("whole.c", ["go(0, 0, 1);", 'i = j = 0; scanf("%d %d", &i, &j); go(i, j, 1);']);
    assert.match(await refusal("a.c", source), /reads input that it was not given/);
  });

  test("comments and messages in GBK do no harm", async () => {
    const [before, after] = program("whole.c").split("本次计算一共耗时");
    const horse = Buffer.from([0xc2, 0xed]);
    const files = {
      "a.c": Buffer.concat(["// ", horse, "\n", before, horse, after.replace("秒", "")].map(Buffer.from)),
    };
    assert.equal((await judge(["a.c"], { files })).verdict, "passed");
  });

  test("a missing file, or a signature that the harness cannot call, is no fault of the code", async () => {
    assert.match(await refusal("a.c", "int go(void);\nint main() { return go(); }"), /another file.*go/s);
    assert.match(await refusal("a.cpp", `#include "mine.h"\n${cpp("return 1;")}`), /another file.*mine\.h/);
    const pairs = cpp("return 1;").replace("vector<vector<int>>", "vector<pair<int, int>>");
    assert.match(await refusal("a.cpp", pairs), /could not call/);
  });
});

describe("Java", { ...needs("javac"), concurrency: 2 }, () => {
  const whole = program(
    "capture.java",
    ["class Solution {", "package a.b;\nimport java.util.List;\npublic final class Knights {"],
    ["public int maxMoves", "public static void main(String[] a) {}\nstatic int maxMoves"],
    ["return value[0][n];", "System.err.print(n); return new Pair<>(n, value[0][n]).getValue();"],
  );
  const tour = "class Solution { int[][] tourOfKnight(int m, int n, int r, int c) { return new int[m][n]; } }";
  expectVerdicts("a.java", [
    ["is right, prints, and has a package and a main", whole, "passed"],
    ["gives a wrong tour", tour, "wrong", /search found nothing/],
    ["crashes, in a fence", fenced("java", java("return positions[99][0];")), "crashed", /line 6: ArrayIndexOutOf/],
    ["recurses", java("return maxMoves(kx, ky, positions);"), "crashed", /too deep on line 3/],
    ["eats memory", java("return new long[1 << 30].length;"), "crashed", /out of memory on line 3/],
    ["exits", java("System.exit(0); return 0;"), "crashed", /exited with status 0/],
    ["is not Java", java("return total;"), "unbuilt", /line 3: cannot find symbol: variable total/],
  ]);

  test("a whole program's prompts do no harm, and its crash has its line", async () => {
    const run = (template, ...changes) =>
      judge(["a.java", "--size", "6", "--input", template], { files: { "a.java": program("whole.java", ...changes) } });
    assert.deepEqual(await run("{n} 0 0"), { verdict: "passed", cases: 1 });
    const { message } = (await run("{n} {r} {c}", ["b[x][y] = k;", "b[x][k == 1 ? 6 * y : y] = k;"])).failure;
    assert.match(message, /line 19: ArrayIndexOutOf/);
  });
});

describe("Rust", { ...needs("rustc"), concurrency: 2 }, () => {
  const rust = (body) => `impl Solution {\nfn max_moves(x: i32, y: i32, all: Vec<Vec<i32>>) -> i32 {\n${body}\n} }`;
  expectVerdicts("a.rs", [
    ["is right, and has a main", `struct Solution;\n${program("tour.rs")}fn main() {}`, "passed"],
    ["panics", rust("all[0][2]"), "crashed", /line 3: index out of bounds/],
    ["eats memory", rust("std::hint::black_box(vec![x; 1 << 30])[0]"), "crashed", /out of memory/],
    ["is not Rust", rust("total"), "unbuilt", /line 3: cannot find value `total`/],
  ]);
});

describe("a failure has what its own call printed", { concurrency: 2 }, () => {
  const rust = `fn max_moves(x: i32, y: i32, all: Vec<Vec<i32>>) -> i32 { println!("to {}", all[0][1]); 1 }`;
  for (const [file, options, source] of [
    ["a.py", needs("python3"), python("print('to', positions[0][1]); return 1")],
    ["a.js", {}, javascript('console.log("to", positions[0][1]); return 1;')],
    ["a.cpp", needs("clang++-19"), cpp('cout << "to " << positions[0][1] << "\\n"; return 1;')],
    ["a.java", needs("javac"), java('System.out.println("to " + positions[0][1]); return 1;')],
    ["a.rs", needs("rustc"), rust],
  ]) {
    test(file, options, async () => {
      const { input, printed } = (await judge([file], { files: { [file]: source } })).failure;
      assert.equal(printed.replace("\r", ""), `to ${input[2][0][1]}\n`);
    });
  }
});

describe("any program", { concurrency: 2 }, () => {
  const node = (problem, code) => ["--problem", problem, "--", process.execPath, "-e", code];
  const INPUT = 'fs.readFileSync(0, "utf8")';

  test("is right, and runs in the user's folder", async () => {
    const files = { "a.cjs": program("tour-main.js") };
    const result = await judge(["--problem", "tour", "--", process.execPath, "a.cjs"], { files });
    assert.deepEqual(result, { verdict: "passed", cases: 46 });
  });

  test("gets a case as lines, and answers with its last line", async () => {
    const { verdict, failure } = await judge(node("capture", `console.log("a note\\n" + ${INPUT}.replace(/\\s/g, 9))`));
    const [kx, ky, [[x, y]]] = failure.input;
    assert.deepEqual([verdict, failure.got], ["wrong", Number(`${kx}9${ky}919${x}9${y}9`)]);
  });

  test("gets its size and its start as arguments", async () => {
    const main = program("tour-main.js").replace(/require.*\.split\(" "\)/, "process.argv.slice(2)");
    const command = [process.execPath, "a.cjs", "{m}", "{n}", "{r}", "{c}"];
    const result = await judge(["--size", "3x4", "--", ...command], { files: { "a.cjs": main } });
    assert.deepEqual(result, { verdict: "passed", cases: 6 });
  });

  test("crashes by its exit status", async () => {
    const { verdict, failure } = await judge(node("tour", `console.error(${INPUT}); process.exitCode = 3`));
    assert.equal(verdict, "crashed");
    assert.match(failure.message, /status 3\.\s+1 1 0 0/);
  });

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", undefined]) {
    const title = `leaves no grandchild after ${signal ?? "a timeout"}`;
    test(title, { skip: process.platform === "win32", timeout: 60_000 }, async (t) => {
      // The grandchild lives for as long as its connection, so that connection's end shows its own.
      const server = createServer();
      t.after(() => server.close());
      await once(server.listen(0, "127.0.0.1"), "listening");
      const grandchild = `net.connect(${server.address().port}, "127.0.0.1")`;
      const code = `child_process.spawn(process.execPath, ["-e", ${JSON.stringify(grandchild)}])`;
      async function meanwhile(child) {
        const [socket] = await once(server, "connection");
        t.after(() => socket.destroy());
        // An impatient user sends it again and again.
        const again = signal && setInterval(() => child.kill(signal), 1);
        child.on("exit", () => clearInterval(again));
        await once(socket.resume(), "close");
      }
      const ended = await knightwork(["test", ...node("capture", code)], { meanwhile, env: SHORT_LIMITS });
      assert.deepEqual([ended.status, ended.signal], signal ? [null, signal] : [1, null]);
    });
  }
});
