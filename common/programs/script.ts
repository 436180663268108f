// Makes a solution in JavaScript or TypeScript ready for `javascript.ts`, which runs where there is no parser.
import type { RunnableSource } from "./attempts.ts";
import type { Script } from "./javascript.ts";
import { blanked, isWithin, parse } from "./syntax.ts";

/**
 * The script to run. A function's loses the top-level calls by which the code tests itself, as they would hang where
 * the code does, or leave state behind.
 */
export function scriptOf({ code, language, name, owners, ground }: RunnableSource): Script {
  if (ground === "whole") return { code, language, name, owners };
  const { tree, words } = parse(code, language);
  const mentions = words.filter((word) => word.name === name || word.name === "main");
  const ownTests = tree.topNode
    .getChildren("ExpressionStatement")
    .flatMap((statement) => statement.getChild("CallExpression") ?? [])
    .filter((call) => mentions.some((word) => isWithin(call, word)));
  return { code: blanked(code, ownTests), language, name, owners };
}
