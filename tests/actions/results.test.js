// The promises of www/state/results.ts. The workers are replaced by jobs that each test finishes by hand.
import { beforeEach, describe, expect, test, vi } from "vitest";
import { run } from "../../www/jobs/runner.ts";
import { Results } from "../../www/state/results.ts";

vi.mock("../../www/jobs/runner.ts", () => ({ run: vi.fn(), failureOf: (error) => error.failure }));

/** Every job that has been started, the latest last. */
let jobs;

beforeEach(() => {
  jobs = [];
  run.mockImplementation(
    ({ request }, signal, report) =>
      new Promise((resolve, reject) => {
        const settled = () => new Promise((resume) => setImmediate(resume));
        function finish(result) {
          resolve(result);
          return settled();
        }
        function fail(failure) {
          reject({ failure });
          return settled();
        }
        jobs.push({ request, signal, report, finish, fail });
      }),
  );
});

const startedIds = () => jobs.map(({ request }) => request.id);

/** Stands in for the store: it works out a position with `use`, and does so again whenever the results change. */
function pageShowing(use) {
  const page = {
    results: new Results(() => page.show(page.use)),
    show(next) {
      page.use = next;
      page.position = page.results.serve(next);
    },
  };
  page.show(use);
  return page;
}

const needing = (id) => (sources) => sources.ask("studyTour", { id });

const withOptional = (id, optionalId) => (sources) => ({
  optional: sources.askOptional("countQuickly", { id: optionalId }),
  needed: sources.ask("studyTour", { id }),
});

async function solve(page, id, result = `result ${id}`) {
  page.show(needing(id));
  await jobs.at(-1).finish(result);
}

describe("a result is filed under its request", () => {
  test("so one job serves every equal request", async () => {
    const page = pageShowing(needing("a"));
    page.show(needing("a"));
    expect(page.position).toBeUndefined();
    expect(page.results.waiting).toBe(true);
    await jobs[0].finish("result a");
    expect(page.position).toBe("result a");
    expect(page.results.waiting).toBe(false);
    expect(startedIds()).toEqual(["a"]);
  });

  test("so a late result cannot pass for another request's", async () => {
    const page = pageShowing(needing("a"));
    page.show(needing("b"));
    await jobs[0].finish("result a");
    expect(page.position).toBeUndefined();
    await jobs[1].finish("result b");
    expect(page.position).toBe("result b");
  });

  test("and under its job's name", async () => {
    const page = pageShowing(needing("a"));
    await jobs[0].finish("result a");
    page.show((sources) => sources.ask("nearestTour", { id: "a" }));
    expect(page.position).toBeUndefined();
  });

  test("but not under its shortcut, which only the job sees", async () => {
    const page = pageShowing((sources) => sources.ask("studyTour", { id: "a" }, { known: 1 }));
    expect(jobs[0].request).toEqual({ id: "a", known: 1 });
    await jobs[0].finish("result a");
    page.show(needing("a"));
    expect(page.position).toBe("result a");
  });
});

describe("results that are no longer in use", () => {
  test("are kept up to 256, and the least recently used goes first", async () => {
    const page = pageShowing(() => {});
    for (let id = 0; id <= 256; id++) await solve(page, id);
    page.show(needing(0));
    expect(page.position).toBe("result 0");
    await solve(page, 257);
    page.show(needing(0));
    expect(page.position).toBe("result 0");
    page.show(needing(1));
    expect(page.position).toBeUndefined();
  });

  test("are dropped if they are large, without taking the small ones with them", async () => {
    const page = pageShowing(() => {});
    await solve(page, "small");
    await solve(page, "large", { numbering: new Uint8Array(9 << 20) });
    page.show(needing("large"));
    expect(page.position).toBeDefined();
    page.show(needing("small"));
    expect(page.position).toBe("result small");
    page.show(needing("large"));
    expect(page.position).toBeUndefined();
  });

  test("stand in as the latest, until a position no longer asks for that job", async () => {
    const latest = (sources) => sources.latest("studyTour");
    const page = pageShowing(needing("a"));
    await jobs[0].finish("result a");
    page.show(needing("b"));
    page.show(latest);
    expect(page.position).toEqual({ request: { id: "a" }, result: "result a" });
    page.show(latest);
    expect(page.position).toBeUndefined();
  });
});

describe("a superseded job", () => {
  test("is cancelled, and only the newest request runs after it", async () => {
    const page = pageShowing(needing("a"));
    page.show(needing("a"));
    expect(jobs[0].signal.aborted).toBe(false);
    page.show(needing("b"));
    page.show(needing("c"));
    expect(jobs[0].signal.aborted).toBe(true);
    expect(startedIds()).toEqual(["a"]);
    await jobs[0].fail("cancelled");
    expect(startedIds()).toEqual(["a", "c"]);
  });

  test("is no failure, and runs again if it is wanted again", async () => {
    const page = pageShowing(needing("a"));
    page.show(needing("b"));
    page.show(needing("a"));
    await jobs[0].fail("cancelled");
    expect(page.results.failure).toBeUndefined();
    expect(startedIds()).toEqual(["a", "a"]);
  });

  test("shows no progress", () => {
    const page = pageShowing(needing("a"));
    jobs[0].report(0.25);
    expect(page.results.progress).toBe(0.25);
    page.show(needing("b"));
    jobs[0].report(0.5);
    expect(page.results.progress).toBeUndefined();
  });
});

describe("an optional job", () => {
  test("runs last, though it was asked for first, and nothing waits for it", async () => {
    const page = pageShowing(withOptional("a", "count"));
    await jobs[0].finish("result a");
    expect(startedIds()).toEqual(["a", "count"]);
    expect(page.results.waiting).toBe(false);
    await jobs[1].finish(7);
    expect(page.position).toEqual({ needed: "result a", optional: 7 });
  });

  test("gives way to a job that is needed", async () => {
    const page = pageShowing(withOptional("a", "count"));
    await jobs[0].finish("result a");
    page.show(withOptional("b", "count"));
    expect(jobs[1].signal.aborted).toBe(true);
    await jobs[1].fail("cancelled");
    expect(startedIds()).toEqual(["a", "count", "b"]);
  });

  test("fails silently, and is not tried again", async () => {
    const page = pageShowing(withOptional("a", "count"));
    await jobs[0].finish("result a");
    await jobs[1].fail("memory");
    expect(page.results.failure).toBeUndefined();
    expect(startedIds()).toEqual(["a", "count"]);
  });
});

describe("a failure", () => {
  test("ends the wait, and nothing runs until the user tries again", async () => {
    const page = pageShowing(withOptional("a", "count"));
    await jobs[0].fail("memory");
    expect(page.results).toMatchObject({ failure: "memory", waiting: false });
    expect(startedIds()).toEqual(["a"]);
    page.results.retry();
    await jobs[1].finish("result a");
    expect(page.position.needed).toBe("result a");
    expect(page.results.failure).toBeUndefined();
  });

  test("does not outlast its request", async () => {
    const page = pageShowing(needing("a"));
    await jobs[0].fail("crash");
    page.show(needing("b"));
    expect(page.results).toMatchObject({ failure: undefined, waiting: true });
    expect(startedIds()).toEqual(["a", "b"]);
  });

  test("is what Cancel leaves, with the job ended", async () => {
    const page = pageShowing(needing("a"));
    page.results.cancel();
    expect(jobs[0].signal.aborted).toBe(true);
    await jobs[0].fail("cancelled");
    expect(page.results).toMatchObject({ failure: "cancelled", waiting: false });
    expect(startedIds()).toEqual(["a"]);
  });
});

test("a picture is kept while its ingredients are the same, and is freed when they change", () => {
  const drawing = (ingredient) => (sources) => sources.picture([ingredient], () => ({ free: vi.fn() }));
  const problem = {};
  const page = pageShowing(drawing(problem));
  const first = page.position;
  page.show(drawing(problem));
  expect(page.position).toBe(first);
  expect(first.free).not.toHaveBeenCalled();
  page.show(drawing({}));
  expect(page.position).not.toBe(first);
  expect(first.free).toHaveBeenCalledOnce();
});
