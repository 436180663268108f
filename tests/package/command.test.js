import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { checkTours, init, readCaptureCases, solveCapture, tourOfKnight, tryEveryStart } from "knightwork";
import { knightwork } from "./command.js";

await init();

const CASE = "kx = 0, ky = 0, positions = [[6,9],[2,8],[0,10]]";
const HEAD = "name,kx,ky,positions,output\n";

const run = (line) => knightwork(line.split(" "));

async function prints(line, options, status = 0) {
  const result = await knightwork(line.split(" "), options);
  assert.equal(result.status, status, result.stderr);
  return result.stdout;
}

const isTour = (board, problem) => checkTours(board, problem)[0].valid;

describe("the command", { concurrency: 2 }, () => {
  test("tells its version, and helps after a subcommand too", async () => {
    assert.equal(await prints("--version"), `${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
    assert.match(await prints("test --help"), /^Usage: knightwork.*with your own rights.*"kx ky".*"m n r c"/s);
  });

  for (const [line, message, options] of [
    ["sovle", /no command "sovle"/],
    ["solve a b", /one file/],
    ["solve none.txt", /none\.txt: no such file/],
    ["solve", /no test case or tour/, { input: "hello" }],
    ["check", /“tries”.*Answer/, { input: "kx,ky,positions,tries\n1,1,[[0,0]],4" }],
    ["check", /UTF-8/, { input: Buffer.from("Zoë: [[0]]", "latin1") }],
    ["check", /no answer to check/, { input: CASE }],
    ["tour", /the board's size/],
    ["tour 8by8", /"8by8"/],
    ["tour 5000", /too large/],
    ["tour 8 --start 8,0", /off the 8 × 8 board/],
    ["tour 8 --start a1", /--start must be/],
    ["tour 8 --seed x", /--seed must be/],
    ["tour 8 --style curly", /spiral, straight or untangled/],
    ["tour 8 --colour", /'--colour'/],
    ["test", /takes files/],
    ["test -- true", /needs --problem/],
    ["test --problem tour -- ./none", /Cannot run \.\/none/],
    ["test a.go", /is Go.*\n.*--problem capture -- COMMAND/, { files: { "a.go": "func maxMoves(" } }],
    ["test a.txt", /is Scala/, { files: { "a.txt": "def maxMoves(kx: Int, ky: Int): Int = 1" } }],
    ["test a.py", /no public function/, { files: { "a.py": "n = 1" } }],
    ["test a.py --function f", /no function f /, { files: { "a.py": "print(1)" } }],
    ["test a.py", /--function f:1 .*\n.*--function g:2 /, { files: { "a.py": "def f(a,b,c): 1\ndef g(a,b,c): 1" } }],
    ["test a.py --input {x}", /--input has \{x\}/],
    ["test a.py --size 101", /from 1 to 100/],
    ["test a.js --size 4", /has no tour/, { files: { "a.js": "console.log(1)" } }],
    ["test a.py", /needs python3/, { files: { "a.py": "def maxMoves(" }, env: { PATH: "/none" } }],
    ["test a.cpp", /needs clang\+\+ or g\+\+/, { files: { "a.cpp": "maxMoves(" }, env: { PATH: "/none", CXX: "" } }],
    ["test a.java", /needs javac/, { files: { "a.java": "maxMoves(" }, env: { PATH: "/none" } }],
    ["test a.rs", /needs rustc/, { files: { "a.rs": "fn main() {}" }, env: { PATH: "/none" } }],
  ]) {
    test(`refuses "${line}" with ${message}`, async () => {
      const { status, stdout, stderr } = await knightwork(line.split(" "), options);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, message);
    });
  }

  test("solves each case on a line, up to one that is invalid", async () => {
    const input = `${CASE}\nkx = 1, ky = 1, positions = [[0,0]]\n`;
    assert.equal(await prints("solve", { input }), "12\n4\n");
    const { status, stdout, stderr } = await knightwork(["solve"], { input: input.replace("[0,0]", "[0,50]") });
    assert.deepEqual([status, stdout], [2, "12\n"]);
    assert.match(stderr, /^Case 2: .*off the/);
  });

  test("solves each tour problem, whatever board comes with it", async () => {
    const first = "m = 3, n = 4, r = 0, c = 0";
    const second = "m = 5, n = 5, r = 2, c = 2";
    const boards = (await prints("solve", { input: `${first}\n${second}` })).trim().split("\n");
    assert.ok(isTour(JSON.parse(boards[0]), { rows: 3, cols: 4, start: [0, 0] }));
    assert.ok(isTour(JSON.parse(boards[1]), { rows: 5, cols: 5, start: [2, 2] }));
    assert.equal(await prints("solve", { input: `${first}\nOutput: [[0,1],[2,3]]` }), `${boards[0]}\n`);
    assert.equal(await prints("solve", { input: "m = 3, n = 3, r = 0, c = 0" }, 1), "");
  });

  test("solves a drawn shape, and a grid of clues", async () => {
    const shape = JSON.parse(await prints("solve", { input: "...\n.#.\n..." }));
    assert.ok(isTour(shape, { rows: 3, cols: 3, blocked: [[1, 1]] }));
    for (const input of ["1 . . .\n12 . . 5\n. . . .", "0 -1 -1 -1\n-1 -1 1 4\n2 5 10 -1"]) {
      assert.equal(await prints("solve", { input }), "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]\n");
    }
  });

  test("reads UTF-16 and UTF-8 with a byte-order mark", async () => {
    const littleEndian = () => Buffer.from(`\ufeff${CASE}\r\n`, "utf16le");
    for (const bytes of [littleEndian(), littleEndian().swap16(), Buffer.from(`\ufeff${CASE}`)]) {
      assert.equal(await prints("solve a.txt", { files: { "a.txt": bytes } }), "12\n");
    }
  });

  test("checks a lone answer, and names its mistake", async () => {
    assert.equal(await prints("check", { input: `${CASE}\nOutput: 12` }), "Case 1: Right: 12\n");
    const input = "kx = 1, ky = 1, positions = [[0,0]]\nOutput: 2";
    assert.match(await prints("check", { input }, 1), /^Case 1: Wrong: 2, not 4 .*infinite board/);
  });

  test("checks a class, and keeps control characters off the terminal", async () => {
    const input = `${HEAD}"Ann\x1b[2J\x9b",1,1,"[[0,0]]",4\n李雷,1,1,"[[0,0]]",7\n`;
    const stdout = await prints("check", { input }, 1);
    assert.match(stdout, /^Ann.*: Right: 4\n李雷: Wrong: 7, not 4\n$/);
    assert.doesNotMatch(stdout.replaceAll("\n", ""), /\p{Cc}/u);
  });

  test("takes a stuck tour's gaps for holes only when told to", async () => {
    const input = "4 1 6\n7 . 3\n2 5 8";
    assert.match(await prints("check", { input }, 1), /Wrong.*--holes/);
    assert.match(await prints("check --holes", { input }), /Right/);
  });

  test("fails a missing answer, and keeps the key's verdict apart", async () => {
    const input = "name,kx,ky,positions,expected,answer\nAna,1,1,[[0,0]],5,4\nBo,1,1,[[0,0]],4,";
    assert.match(await prints("check", { input }, 1), /^Ana: Right: 4 .*expected answer is wrong.*\nBo: No answer\n$/);
  });

  test("lists each file of a folder, and ranks a wrong answer above one that is not marked", async () => {
    const files = { "class/a.txt": "nothing here", "class/b.txt": "0 3 6 9\n7 10 1 4\n2 5 8 11" };
    assert.match(
      await prints("check class", { files }, 2),
      /^class.a\.txt: Not marked\..*\nclass.b\.txt: Tour 1: Right/,
    );
    files["class/c.txt"] = "0 3 6 9\n7 10 1 4\n2 5 11 8";
    assert.match(await prints("check class", { files }, 1), /\nclass.c\.txt: Tour 1: Wrong\./);
  });

  test("says what an answer is right for", async () => {
    const said = (input, status) => prints("check", { input }, status);
    assert.match(
      await said("toMove = bob\nkx = 1, ky = 1, positions = [[0,0]]\nOutput: 4"),
      /Right: 4 .*50 × 50, Bob first/,
    );
    assert.match(await said("0 x x x\nx x 1 x\n2 x x x"), /3 × 4 with 9 holes/);
    assert.equal(await said(`${CASE}\nExpected: 12`), "Case 1: The expected total is right: 12\n");
    assert.match(await said(`${CASE}\nAnn: 12`, 2), /^Ann: Not marked\./);
  });

  test("calls no tour right in a class whose boards differ, until the problem is stated", async () => {
    const grades = async (input, status) => (await prints("check", { input }, status)).match(/Right|Wrong|Not marked/g);
    const large = JSON.stringify(tourOfKnight(5, 5, 0, 0));
    const small = JSON.stringify(tourOfKnight(3, 4, 0, 0));
    const table = `Name;Answer\nAnn;${large}\nBo;${small}`;
    assert.deepEqual(await grades(table, 2), ["Not marked", "Not marked"]);
    assert.deepEqual(await grades(`Ann: ${small}\nBo: [[0,x,x,x],[x,x,1,x],[2,x,x,x]]`, 2), [
      "Not marked",
      "Not marked",
    ]);
    assert.deepEqual(await grades(`rows = 5, cols = 5\n${table}`, 1), ["Right", "Wrong"]);
    assert.deepEqual(await grades(`Name;Answer\nAnn;${large}\nBo;[[0,1],[2,3]]`, 1), ["Right", "Wrong"]);
    assert.deepEqual(await grades(`Board of 5x5\n${large}\n\nBoard of 3x4\n${small}`, 0), ["Right", "Right"]);
  });

  test("says that the empty edge of a sheet was taken as squares", async () => {
    const { stderr } = await knightwork(["solve"], { input: ",,,4,,\n8,3,,,,\n,,11,,,\n,,24,,,\n,,1,,," });
    assert.match(stderr, /5 × 6 .* empty rows and columns count too/);
  });

  test("gives a long path as pairs like a short one", () => {
    const [report] = checkTours(tourOfKnight(120, 120, 3, 4));
    assert.deepEqual([report.path.length, structuredClone(report).path[0]], [14_400, [3, 4]]);
    assert.equal(report.path, report.path);
  });

  test("prints a tour that it can check", async () => {
    const grid = await prints("tour 8 --closed --start 1,2");
    assert.ok(isTour(grid, { rows: 8, cols: 8, start: [1, 2], closed: true }));
    assert.match(await prints("check", { input: grid }), /valid/);
    for (const size of ["8x8", "8X8", "8×8"]) assert.equal(await prints(`tour ${size} --closed --start 1,2`), grid);
    assert.notEqual(await prints("tour 8 --closed --start 1,2 --seed 5"), grid);
  });

  test("says when a count is not exact, and gives closed tours as loops too", async () => {
    const estimated = await run("count 7");
    assert.deepEqual([estimated.status, /^about 1\.[5-8]e11\n$/.test(estimated.stdout)], [2, true]);
    assert.deepEqual((await run("count 50")).stdout, "at least 1\n");
    const { status, stdout, stderr } = await run("count 6 --closed");
    assert.deepEqual([status, stdout], [0, "710064\n"]);
    assert.match(stderr, /As loops: 9862\./);
  });

  test("prints all the tours of a board that has few", async () => {
    const boards = (await prints("tour 3x4 --all --format json")).trim().split("\n");
    assert.equal(new Set(boards).size, 16);
    assert.ok(boards.every((board) => isTour(JSON.parse(board), { rows: 3, cols: 4 })));
    assert.match((await run("tour 8 --all")).stderr, /needs an exact count .* about/);
    assert.equal((await run("tour 4 --all")).status, 1);
  });

  test("compares the rules as a table, as CSV and as a plot", async () => {
    const { tours, possible } = tryEveryStart({ rows: 7, cols: 7, rule: "pohl" });
    const csv = (await prints("compare 5..7 --format csv")).trim().split("\n");
    assert.deepEqual([csv[0], csv.length], ["rows,cols,rule,tours,possible", 1 + 3 * 7]);
    assert.ok(csv.includes(`7,7,pohl,${tours},${possible}`));
    assert.match(
      await prints("compare 7 --rule pohl"),
      new RegExp(`^ +board +possible +pohl\\n +7x7 +${possible} +${tours}\\n$`),
    );
    assert.match(await prints("compare 3..9 --rule roth --rule fixed --format svg"), /^<svg .*>Roth<.*>Fixed order</s);
    for (const [line, cause] of [
      ["compare 9..5", /must go up/],
      ["compare 5..151", /up to 22500 squares/],
      ["compare 8 --rule greedy", /--rule must be fixed, random/],
      ["compare 8 --moves 1,2", /eight leaps/],
    ])
      assert.match((await run(line)).stderr, cause);
  });

  test("foretells a search, and says whether it ends on a tour", async () => {
    const published = "--moves 2,1;1,2;-1,2;-2,1;-2,-1;-1,-2;1,-2;2,-1";
    assert.match(await prints(`forecast 8 --start 0,0 ${published}`), /^8,250,733 placements/);
    assert.equal(JSON.parse(await prints("forecast 8 --start 0,0 --rule roth --json")).steps.length, 64);
    assert.match(await prints("forecast 5 --start 0,1", {}, 1), /no tour from this start/);
  });

  test("takes blocked squares, counts, and makes a puzzle that it solves", async () => {
    assert.match(await prints("check", { input: await prints("tour 8 --blocked 3,3;3,4") }), /Right/);
    assert.equal(await prints("count 5 --start 0,0"), "304\n");
    const input = await prints("puzzle 6 --blocked 2,2;2,3 --closed");
    assert.ok(
      isTour(JSON.parse(await prints("solve", { input })), {
        rows: 6,
        cols: 6,
        closed: true,
        blocked: [
          [2, 2],
          [2, 3],
        ],
      }),
    );
    assert.equal(await prints("puzzle 4", {}, 1), "");
  });

  test("solves as JSON what the library returns", async () => {
    assert.deepEqual(
      JSON.parse(await prints("solve --json", { input: CASE })),
      solveCapture(readCaptureCases(CASE)[0]),
    );
    assert.equal(JSON.parse(await prints("solve --json", { input: "m = 3, n = 4, r = 0, c = 0" })).steps.length, 12);
  });

  test("prints a tour as JSON or as a line, or says why there is none", async () => {
    const board = JSON.parse(await prints("tour 5x6 --end 0,0 --format json"));
    assert.ok(isTour(board, { rows: 5, cols: 6, end: [0, 0] }));
    const svg = await prints("tour 10 --style spiral --symmetry quarter --format svg");
    assert.match(svg, /^<svg.*<path.*<\/svg>\n$/s);
    assert.doesNotMatch(svg, /<text/);
    for (const format of ["grid", "svg"]) {
      const { status, stdout, stderr } = await knightwork(["tour", "7", "--start", "0,1", "--format", format]);
      assert.deepEqual([status, stdout], [1, ""]);
      assert.match(stderr, /^No tour\. .*colour/);
      const marked = await knightwork(["tour", "4", "--format", format]);
      assert.match(marked.stderr, /marked squares.*\nMarked: \(0, 0\) \(1, 2\)/);
    }
  });

  for (const [when, fault] of [
    ["in its work", "throw new TypeError('planted')"],
    ["in a callback", "queueMicrotask(() => { throw new TypeError('planted') })"],
  ]) {
    test(`gives a crash ${when} its cause, and not the status of a verdict`, async () => {
      const script = encodeURIComponent(`process.stdout.write = () => { ${fault} }`);
      const env = { NODE_OPTIONS: `--import=data:text/javascript,${script}` };
      const { status, stderr } = await knightwork(["tour", "8"], { env });
      assert.equal(status, 2);
      assert.match(stderr, /^Knightwork crashed.*\nTypeError: planted\n +at /);
    });
  }

  test("is quiet when its reader leaves", async () => {
    const meanwhile = ({ stdout }) => once(stdout, "readable").then(() => stdout.destroy());
    const { status, stderr } = await knightwork(["tour", "600"], { meanwhile });
    assert.deepEqual([status, stderr], [0, ""]);
  });
});
