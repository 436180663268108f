// Lists the functions that a program defines at its top level or in a class. Nothing is parsed in full, so that code
// with an error still reaches its compiler.
import type { Runnable } from "./languages.ts";

export interface Definition {
  name: string;
  /** The classes round it, from the outermost. */
  owners: string[];
  /** As they are written, with their types, and without `self`. */
  parameters: string[];
  /** What stands before its name and after its parameters, which holds the type of its result. */
  result: string;
  isPrivate: boolean;
  /** Where its name is, and where its body begins and ends. */
  at: number;
  body: [from: number, to: number];
}

const PARAMETERS = String.raw`\((?<parameters>(?:[^(){};]|\([^(){};]{0,80}\)){0,600})\)`;
const PYTHON = new RegExp(
  String.raw`^(?<indent>[ \t]*)(?:class +(?<owner>\w+)|def +(?<name>\w+) *${PARAMETERS}[^:\n]{0,200}:?|[^\s)\]}"])`,
  "gm",
);
const BRACES = new RegExp(
  [
    String.raw`\b(?<kind>class|struct|impl|enum|namespace)\s+(?<owner>\w+)\b[^{};()]{0,200}\{`,
    String.raw`\b(?<access>public|private|protected)\s*:`,
    String.raw`\b(?<![.$])(?:(?<scope>\w+)::)?(?!(?:if|for|while|switch|catch|function)\b)(?<name>\w+)\s*` +
      String.raw`(?:=\s*(?:function\s*\w*\s*)?)?${PARAMETERS}` +
      String.raw`(?<after>\s*(?::|->|const|noexcept|override|throws|\[)[^(){};=]{0,100})?\s*(?:=>\s*\{?|\{)`,
    "[{}]",
  ].join("|"),
  "g",
);

function listed(parameters: string): string[] {
  const all = [""];
  let depth = 0;
  for (const letter of parameters) {
    depth += Number("<[(".includes(letter)) - Number(">])".includes(letter));
    if (letter === "," && depth === 0) all.push("");
    else all[all.length - 1] += letter;
  }
  return all.map((it) => it.trim()).filter((it) => it && !/^(?:self|cls)\b/.test(it));
}

/** A class, a function or a plain block. */
interface Scope {
  owner?: string | undefined;
  definition?: Definition | undefined;
  isPrivate?: boolean;
}

/** None within a function or a block, or within more classes than any program has. */
function ownersIn(scopes: Scope[]): string[] | undefined {
  return scopes.length < 8 && scopes.every(({ owner }) => owner) ? scopes.map(({ owner }) => owner!) : undefined;
}

function inPython(code: string): Definition[] {
  const [found, scopes] = [[] as Definition[], [] as (Scope & { indent: number })[]];
  for (const { 0: heading, groups, index: at } of code.matchAll(PYTHON)) {
    const { indent = "", owner, name, parameters = "" } = groups!;
    while (scopes.length && scopes.at(-1)!.indent >= indent.length) scopes.pop()!.definition?.body.splice(1, 1, at);
    const owners = ownersIn(scopes);
    const body: Definition["body"] = [at + heading.length, code.length];
    const definition =
      name && owners
        ? { name, owners, parameters: listed(parameters), result: "", isPrivate: name.startsWith("_"), at, body }
        : undefined;
    if (definition) found.push(definition);
    if (name ?? owner) scopes.push({ indent: indent.length, owner, definition });
  }
  return found;
}

function inBraces(code: string, language: Runnable): Definition[] {
  const [found, scopes] = [[] as Definition[], [] as Scope[]];
  for (const { 0: heading, groups, index: at } of code.matchAll(BRACES)) {
    const { kind, owner, access, scope, name, parameters = "", after = "" } = groups!;
    const [owners, opens] = [ownersIn(scopes), heading.endsWith("{")];
    let definition: Definition | undefined;
    if (name && owners) {
      const before = code.slice(Math.max(0, at - 200), at).split(/[;{}]|\b(?:public|private|protected) *:/);
      const isPrivate = scopes.at(-1)?.isPrivate || /\b(?:private|protected)\b|#$/.test(before.at(-1)!);
      const from = at + heading.length;
      const body: Definition["body"] = [from, opens ? code.length : from + code.slice(from, from + 200).search(/;|$/)];
      const result = before.at(-1) + after;
      definition = {
        name,
        owners: scope ? [scope] : owners,
        parameters: listed(parameters),
        result,
        isPrivate,
        at,
        body,
      };
      found.push(definition);
    }
    if (opens) scopes.push({ owner, definition, isPrivate: language === "cpp" && kind === "class" });
    else if (access && scopes.length) scopes.at(-1)!.isPrivate = access !== "public";
    else if (heading === "}") scopes.pop()?.definition?.body.splice(1, 1, at);
  }
  return found;
}

/** `code` is masked. */
export const definitionsIn = (code: string, language: Runnable): Definition[] =>
  language === "python" ? inPython(code) : inBraces(code, language);
