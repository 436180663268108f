// Guesses the language of a text that has no file name. It runs before any parser is chosen, or even loaded.

/** The languages that Knightwork runs. */
export const LANGUAGES = {
  python: { name: "Python", extensions: ["py"] },
  javascript: { name: "JavaScript", extensions: ["js", "mjs", "cjs"] },
  typescript: { name: "TypeScript", extensions: ["ts"] },
  cpp: { name: "C++", extensions: ["cpp", "cc", "cxx"] },
  c: { name: "C", extensions: ["c"] },
  java: { name: "Java", extensions: ["java"] },
  rust: { name: "Rust", extensions: ["rs"] },
};

/** The languages that it only recognises, in order to say how else to test them. */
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
const TEMPLATE = "`[^`]*`";
/** A comment that begins with `//`, but not Python's division, `a // b`. */
const SLASHES = String.raw`(?<![\w)\]] ?)//.*|//(?! ?[\w(]).*`;
/** A comment that begins with `#`, but not C's directives or Rust's attributes. */
const HASH = String.raw`(?<![\w.])#(?! ?(?:include ?[<"]|define [A-Z])|define|pragma|if|else|endif|!?\[).*`;
const COMMENT_OR_STRING = new RegExp([BLOCK, SLASHES, HASH, TRIPLE, DOUBLE, SINGLE, TEMPLATE].join("|"), "g");

/** A text with spaces for what any language would take for comments, and quotation marks for strings. */
export const masked = (text: string): string =>
  text.replace(COMMENT_OR_STRING, (part) => part.replace(/[^\n]/g, /^[/#]/.test(part) ? " " : '"'));

export function languageOf(code: string): Language | undefined {
  const bare = masked(code).replace(/[ \t]+/g, " ");
  return SIGNS.find(([, ...signs]) => signs.every((sign) => sign.test(bare)))?.[0];
}
