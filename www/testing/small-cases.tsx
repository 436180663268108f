import type { JSX } from "preact";
import type { Task } from "#readers";
import { testBox } from "../../common/programs/input.ts";
import { job } from "../jobs/jobs.ts";
import { run } from "../jobs/runner.ts";
import { useApp } from "../components/context.ts";
import { copy } from "../components/copy.ts";

/** A few telling cases, as LeetCode's test box takes them. */
export const smallCasesText = (task: Task): Promise<string> =>
  run(job("smallCases", { task })).then(({ inputs }) => inputs.map(testBox).join("\n"));

export function SmallCases({ task }: { task: Task }): JSX.Element {
  const { store, settings } = useApp();
  const copyCases = (): Promise<void> => copy(store, smallCasesText(task), (words) => words.testing.copiedCases);
  return <button onClick={copyCases}>{settings.words.testing.copyCases}</button>;
}
