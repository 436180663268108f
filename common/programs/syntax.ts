// Parses a program with Lezer, which reads on past errors, so that faulty code still reaches its compiler.
import type { SyntaxNode, Tree } from "@lezer/common";
import { parser as cpp } from "@lezer/cpp";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import type { LRParser } from "@lezer/lr";
import { parser as python } from "@lezer/python";
import { parser as rust } from "@lezer/rust";
import { type Runnable, masked } from "./languages.ts";

export interface Range {
  from: number;
  to: number;
}

/** A name, wherever the code uses or defines it. */
export interface Word extends Range {
  name: string;
  node: SyntaxNode;
}

export interface Syntax {
  code: string;
  language: Runnable;
  tree: Tree;
  hasErrors: boolean;
  words: Word[];
  /** The code with spaces for its comments and strings. Everything keeps its place. */
  bare: string;
}

const PARSERS: Record<Runnable, LRParser> = {
  python,
  javascript,
  typescript: javascript.configure({ dialect: "ts" }),
  cpp,
  c: cpp,
  java,
  rust,
};

/**
 * Parsing stops after this long. A real program takes milliseconds, but recovering from an error at each letter of a
 * long text can take minutes.
 */
const MAX_PARSE_MS = 700;
/** Parsing also stops where this many brackets are open, as each makes all that follows slower. Python has this limit. */
const MAX_NESTING = 200;

const COMMENTS = ["Comment", "LineComment", "BlockComment"];
const STRINGS = ["String", "FormatString", "TemplateString", "RawString", "StringLiteral", "TextBlock"];
const NAME = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;

/** The code up to the first bracket that is nested too deep. */
function shallowPart(code: string): string {
  let depth = 0;
  for (const { index, groups } of masked(code).matchAll(/(?<opening>[([{])|[)\]}]/g)) {
    depth = groups?.opening ? depth + 1 : Math.max(0, depth - 1);
    if (depth > MAX_NESTING) return code.slice(0, index);
  }
  return code;
}

function parseInTime(code: string, language: Runnable): Tree {
  const parsing = PARSERS[language].startParse(code);
  const deadline = performance.now() + MAX_PARSE_MS;
  try {
    for (;;) {
      const tree = parsing.advance();
      if (tree) return tree;
      if (parsing.stoppedAt === null && performance.now() > deadline) parsing.stopAt(parsing.parsedPos);
    }
  } catch {
    // Lezer builds its tree by recursion, so thousands of nested labels or operators can overflow the stack.
    return parseInTime(code.slice(0, parsing.parsedPos / 2), language);
  }
}

/** The code with spaces in these ranges, which are in order. Its lines stay where they are. */
export function blanked(code: string, ranges: Range[]): string {
  let result = "";
  for (const { from, to } of ranges)
    result += code.slice(result.length, from) + code.slice(from, to).replace(/[^\n]/g, " ");
  return result + code.slice(result.length);
}

export function parse(code: string, language: Runnable): Syntax {
  const tree = parseInTime(shallowPart(code), language);
  const hidden: Range[] = [];
  const words: Word[] = [];
  let hasErrors = tree.length < code.length;
  tree.iterate({
    enter({ name: kind, type, from, to, node }) {
      hasErrors ||= type.isError;
      if (COMMENTS.includes(kind) || STRINGS.includes(kind)) {
        hidden.push({ from, to });
        return false;
      }
      const name = node.firstChild ? "" : code.slice(from, to);
      if (NAME.test(name)) words.push({ name, from, to, node });
      return true;
    },
  });
  return { code, language, tree, hasErrors, words, bare: blanked(code, hidden) };
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** A node's ancestors, from its parent outwards. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const ancestors = [];
  for (let parent = node.parent; parent; parent = parent.parent) ancestors.push(parent);
  return ancestors;
}

export const textOf = ({ bare }: Syntax, range: Range | null | undefined): string =>
  range ? bare.slice(range.from, range.to) : "";

export const isWithin = (outer: Range, inner: Range): boolean => outer.from <= inner.from && inner.to <= outer.to;

/** Whether the next thing after a word, but for spaces, begins with this text. */
export const isFollowedBy = ({ bare }: Syntax, { to }: Word, text: string): boolean =>
  bare
    .slice(to, to + 20)
    .trimStart()
    .startsWith(text);

/** Whether a text is a program from end to end. A heading of one word, or a line number, parses in a script too. */
export function isAllCode({ tree, hasErrors }: Syntax): boolean {
  const isLoneWord = ({ firstChild }: SyntaxNode): boolean =>
    ["VariableName", "Number"].includes(firstChild?.name ?? "");
  return !hasErrors && !tree.topNode.getChildren("ExpressionStatement").some(isLoneWord);
}
