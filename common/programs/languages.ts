// Tells a program's language, and hides its comments and strings from whatever looks for its structure.

/** Those that Knightwork runs come first. */
export const LANGUAGES = {
  python: { name: "Python", extensions: ["py"] },
  javascript: { name: "JavaScript", extensions: ["js", "mjs", "cjs"] },
  typescript: { name: "TypeScript", extensions: ["ts"] },
  cpp: { name: "C++", extensions: ["cpp", "cc", "cxx"] },
  c: { name: "C", extensions: ["c"] },
  java: { name: "Java", extensions: ["java"] },
  rust: { name: "Rust", extensions: ["rs"] },
};

const FOREIGN = {
  csharp: { name: "C#", extensions: ["cs"] },
  dart: { name: "Dart", extensions: ["dart"] },
  elixir: { name: "Elixir", extensions: ["ex", "exs"] },
  erlang: { name: "Erlang", extensions: ["erl"] },
  go: { name: "Go", extensions: ["go"] },
  kotlin: { name: "Kotlin", extensions: ["kt"] },
  lua: { name: "Lua", extensions: ["lua"] },
  php: { name: "PHP", extensions: ["php"] },
  racket: { name: "Racket", extensions: ["rkt"] },
  ruby: { name: "Ruby", extensions: ["rb"] },
  scala: { name: "Scala", extensions: ["scala"] },
  swift: { name: "Swift", extensions: ["swift"] },
};
const ALL = { ...LANGUAGES, ...FOREIGN };

export type Runnable = keyof typeof LANGUAGES;
export type Language = keyof typeof ALL;

export const isRunnable = (language: Language): language is Runnable => language in LANGUAGES;
export const nameOf = (language: Language): string => ALL[language].name;
export const extensionOf = (language: Language): string => ALL[language].extensions[0]!;
export const withExtension = (extension: string): Language | undefined =>
  (Object.keys(ALL) as Language[]).find((language) => ALL[language].extensions.includes(extension));

/** The first language whose signs all show decides. */
const SIGNS: [Language, ...RegExp[]][] = [
  ["php", /<\?php|\bfunction \w+\(\$\w/],
  ["swift", /\bfunc \w+\((?:_ )?\w+:/],
  ["go", /\bfunc \w+\(/],
  ["kotlin", /\bfun \w+\(/],
  ["rust", /\bfn \w+[(<]/],
  ["elixir", /\bdefmodule \w/],
  ["erlang", /^-(?:spec|module)\b/m],
  ["racket", /\(define[ /]/],
  ["scala", /\bdef \w+\([^()]*\)(?: ?: ?[A-Z][\w[\], ]{0,80})? ?=/],
  ["ruby", /\bdef \w/, /^end *$/m],
  ["lua", /\bfunction \w/, /^end *$/m],
  ["python", /\bdef \w+ *\(|^(?:for .{1,200} in|while) .{1,200}: *$/m],
  ["csharp", /\busing System\b|\bConsole\.Write|(?:int|\]) (?:MaxMoves|TourOfKnight|Main)\(|void Main\(/],
  ["dart", /\bList<List<int>>/],
  ["typescript", /[(,] ?\w+ ?: ?number\b/],
  ["java", /\bimport java|\bSystem\.out\b|\bint ?\[ ?\] ?[\w[{]|\bpublic (?:int|static|class) |\bboolean \w+ ?\(/],
  ["cpp", /# ?include ?<(?:\w+>|bits)|\bstd::|\busing namespace\b|\bvector ?<|\bpublic:/],
  ["c", /# ?include\b|\bint ?\*|\b(?:int|void) main ?\(/],
  ["javascript", /\bfunction\b[\w ]{0,80}\(|\b(?:const|let|var) \w+ ?=|^ *\w+\([\w, ]*\) ?\{/m],
];

const BLOCK = String.raw`/\*[^]*?(?:\*/|$)`;
const TRIPLE = String.raw`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`;
const DOUBLE = String.raw`"(?:\\.|[^"\\\n])*"?`;
const SINGLE = String.raw`'(?:\\.|[^'\\\n])*'?`;
const LETTER = String.raw`'(?:\\.|[^'\\\n])'`;
const TEMPLATE = "`[^`]*`";
const hiding = (...parts: string[]): RegExp => new RegExp(parts.join("|"), "g");

const SCRIPT = hiding(BLOCK, "//.*", DOUBLE, SINGLE, TEMPLATE);
const HIDDEN: Partial<Record<Language, RegExp>> = {
  python: hiding("#.*", TRIPLE, DOUBLE, SINGLE),
  javascript: SCRIPT,
  typescript: SCRIPT,
};
const COMPILED = hiding(BLOCK, "//.*", TRIPLE, DOUBLE, LETTER);
/** Spares Python's `a // b`, C's directives and Rust's attributes. */
const ANY = hiding(
  BLOCK,
  String.raw`(?<![\w)\]] ?)//.*|//(?! ?[\w(]).*`,
  String.raw`(?<![\w.])#(?! ?(?:include ?[<"]|define [A-Z])|define|pragma|if|else|endif|!?\[).*`,
  TRIPLE,
  DOUBLE,
  SINGLE,
  TEMPLATE,
);

/** The code with spaces for its comments and quotation marks for its strings. Everything keeps its place. */
export function masked(code: string, language?: Language): string {
  const hidden = language ? (HIDDEN[language] ?? COMPILED) : ANY;
  return code.replace(hidden, (part) => part.replace(/[^\n]/g, /^[/#]/.test(part) ? " " : '"'));
}

export function languageOf(code: string): Language | undefined {
  const bare = masked(code).replace(/[ \t]+/g, " ");
  return SIGNS.find(([, ...signs]) => signs.every((sign) => sign.test(bare)))?.[0];
}
