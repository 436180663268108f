// `knightwork test` on right, wrong and misbehaving programs. Each run also checks that no file is left.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { describe, test } from "node:test";
import { init, maxMoves } from "knightwork";
import { SHORT_LIMITS, knightwork, needs, program } from "./command.js";

await init();

async function judge(args, options) {
  const { status, stdout, stderr } = await knightwork(["test", "--json", ...args], options);
  assert.equal(stderr, "");
  const result = JSON.parse(stdout);
  assert.equal(status, result.verdict === "passed" ? 0 : 1);
  return result;
}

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
  expectVerdicts("a.py", [
    ["loops for ever", python("while True: print(kx)"), "timeout", /no answer/],
    ["is right, prints, and has a main", `import os\n${program("tour.py", printing)}\nprint(input())`, "passed"],
    ["is wrong", program("capture.py", ["mask.bit_count() % 2", "mask % 2"]), "wrong", /mask % 2/],
    ["keeps state", `BOARDS = {}\n${program("tour.py", sharedBoard)}`, "wrong", /only after/],
    ["crashes", python("return positions[99]"), "crashed", /line 3: IndexError/],
    ["recurses", python("return self.maxMoves(kx, ky, positions)"), "crashed", /too deep on line 3/],
    ["exits", python("exit(0)"), "crashed", /line 3: SystemExit/],
    ["returns nonsense", python("return -inf"), "wrong", /returned -inf/],
    ["is not Python", python("return ("), "unbuilt", /line 3: SyntaxError/],
  ]);
  if (process.platform === "linux") {
    expectVerdicts("a.py", [["eats memory", python("return len([0] * 10**9)"), "crashed", /out of memory on line 3/]]);
  }
  expectVerdicts("a.md", [["is in Markdown", fenced("python", python("return 1 // 0")), "crashed", /line 6/]]);
});

describe("JavaScript and TypeScript", { concurrency: 2 }, () => {
  const hoard = "const all = []; for (;;) all.push(new Int32Array(1e7).fill(1));";
  expectVerdicts("a.js", [
    ["is right, prints, and tests itself", program("capture.js"), "passed"],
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

  test("requires a file beside it", async () => {
    const files = { "a.cjs": javascript('return require("./b.cjs");'), "b.cjs": "module.exports = -7;" };
    assert.equal((await judge(["a.cjs"], { files })).failure.got, -7);
  });

  test("ends with the input, both answers and the link, and shows no control character", async () => {
    const files = { "a.js": javascript('throw new Error("\\x1b[2J");') };
    const { status, stdout, stderr } = await knightwork(["test", "a.js"], { files });
    assert.equal(status, 1);
    assert.match(stderr, /Trying cases with 1 pawn/);
    assert.match(
      stdout,
      /\n\d+\n\d+\n\[\[\d+,\d+\]\]\n\nOutput: .*\nExpected: \d+\n\n.*\nfile:.*\.html#capture\?.*\n$/,
    );
    assert.ok(!stdout.includes("\x1b"));
  });
});

describe("C++", { ...needs("g++"), concurrency: 2 }, () => {
  const printing = ["return value[0][n];", 'cout << n; cerr << n; fprintf(stderr, "?"); return value[0][n];'];
  const whole = `#include <bits/stdc++.h>\n${program("capture.cpp", printing)}\nint main() { cout << 1; }`;
  const tour =
    "struct Solution { vector<vector<int>> tourOfKnight(int m, int n, int, int) { return vector(m, vector(n, 0)); } };";
  expectVerdicts("a.cpp", [
    ["is right, prints, and has a main", whole, "passed"],
    ["gives a wrong tour", tour, "wrong", /tour is wrong/],
    ["reads past the end", cpp("return positions[0][2];"), "crashed", /line 3: an index is outside/],
    ["throws", cpp("return positions.at(99)[0];"), "crashed", /line 3: uncaught exception: vector/],
    ["recurses", cpp("return maxMoves(kx, ky, positions) + 1;"), "crashed", /too deep/],
    ["is not C++", cpp("return total;"), "unbuilt", /line 3: .*total/],
  ]);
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
    ["gives a wrong tour", tour, "wrong", /tour is wrong/],
    ["crashes, in a fence", fenced("java", java("return positions[99][0];")), "crashed", /line 6: ArrayIndexOutOf/],
    ["recurses", java("return maxMoves(kx, ky, positions);"), "crashed", /too deep on line 3/],
    ["eats memory", java("return new long[1 << 30].length;"), "crashed", /out of memory on line 3/],
    ["exits", java("System.exit(0); return 0;"), "crashed", /exited with status 0/],
    ["is not Java", java("return total;"), "unbuilt", /line 3: cannot find symbol: variable total/],
  ]);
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
    const { verdict, failure } = await judge(node("capture", `console.log("a note\\n" + JSON.stringify(${INPUT}))`));
    const [kx, ky, [[x, y]]] = failure.input;
    assert.deepEqual([verdict, failure.got], ["wrong", `${kx} ${ky}\n1\n${x} ${y}\n`]);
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
        if (signal) child.kill(signal);
        await once(socket.resume(), "close");
      }
      const ended = await knightwork(["test", ...node("capture", code)], { meanwhile, env: SHORT_LIMITS });
      assert.deepEqual([ended.status, ended.signal], signal ? [null, signal] : [1, null]);
    });
  }
});
