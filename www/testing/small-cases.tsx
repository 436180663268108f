import type { JSX } from "preact";
import type { Task } from "#readers";
import { testBox } from "../../common/programs/input.ts";
import { job } from "../shell/jobs.ts";
import { run } from "../shell/runner.ts";
import { useApp } from "../ui/context.ts";
import { copy } from "../ui/copy.ts";

/** Copies a few telling cases, for a program that runs on LeetCode alone. */
export function SmallCases({ task }: { task: Task }): JSX.Element {
  const { store, settings, dialogs } = useApp();
  function copyCases(): void {
    const text = run(job("smallCases", { task })).then(({ inputs }) => inputs.map(testBox).join("\n"));
    dialogs.close();
    void copy(store, text, (words) => words.testing.copiedCases);
  }
  return <button onClick={copyCases}>{settings.words.testing.copyCases}</button>;
}
