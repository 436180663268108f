// The words that every puzzle shares.
import type { Size } from "../../squares.ts";
import { listed, numeral, sides } from "../format.ts";

const modes = { watch: "Watch", play: "Play", explain: "Explain" };

const failures = {
  cancelled: "You cancelled the search.",
  memory: "The solver ran out of memory. Try fewer pawns or a smaller board.",
  crash: "Knightwork stopped on an unexpected error. The browser’s console has its cause.",
  worker: "This browser would not start the solver’s worker.",
  download: "A part of the page did not download. Check the connection, and reload.",
};

const page = {
  tag: "en",
  description: "Watch, play and understand two knight puzzles: the pawn-capture game and the knight’s tour.",
  puzzle: "Puzzle",
  actions: "Actions",
  examples: "Examples",
  paste: "Paste",
  testCode: "Test my code",
  share: "Share",
  menu: "Menu",
  help: "Help",
  mode: "Mode",
  modes,
  lesson: "Lesson",
  details: "Answer and details",
  close: "Close",
  cancel: "Cancel",
  dismiss: "Dismiss",
  hint: "Hint",
  takeBack: "Take back",
  startAgain: "Start again",

  edit: "Edit",
  board: "Size",
  sides: { rows: "Rows", cols: "Columns" },
  random: "Random",
  clear: "Clear",
  undo: "Undo",
  redo: "Redo",
  undoThat: "Undo that",
  changedIn: (mode: keyof typeof modes) => `That change was made in ${modes[mode]}, and shows there.`,
  badSide: (text: string) => `A side must be a whole number, such as 8, but it is “${text}”.`,
  crop: (size: Size) => `Use ${sides(size)} and drop what falls off`,
  aiming: "Hold, then slide, to aim.",

  solving: "Solving…",
  stillSolving: "This position is not solved yet. Try again when the answer shows.",
  notSolved: "Not solved",
  solveAgain: "Solve again",
  failures,
  loading: "Loading…",
  cannotStart: "Knightwork cannot start",
  unsupported:
    "This browser cannot run its solvers, which need WebAssembly with SIMD. " +
    "Use a current Chrome, Edge, Firefox or Safari. The address still holds your position.",

  copied: "Copied.",
  copyByHand: "This browser does not let the page copy. Press Ctrl+C to copy the selected text.",
  textToCopy: "Text to copy",
  restore: "Reset",
  openFull: "Open in Knightwork",
};

const timeline = {
  title: "Timeline",
  back: "Step back",
  play: "Play animation",
  pause: "Pause animation",
  replay: "Replay animation",
  watch: "Watch the game",
  forward: "Step forward",
  turns: "Turns",
  counter: (step: number, steps: number) => `${numeral(step)} of ${numeral(steps)}`,
  step: "Step",
  speed: "Speed",
  speeds: { slow: "¼×", normal: "1×", fast: "4×" },
};

const view = {
  title: "Board",
  board: "The board. Arrow keys move a cursor, and Enter clicks its square.",
  buttons: "View",
  zoom: "Zoom",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit the board",
  fitPieces: "Fit the pieces",
  follow: "Follow the knight",
};

const link = {
  broken: (cause: string) => `This link is broken. ${cause}`,
  noPuzzle: (names: string[], given: string) =>
    `It must begin with ${listed(names, "or")}, but it begins with “#${given}”.`,
  badValue: (key: string, hint: string, given: string) => `${key} must be ${hint}, but it is “${given}”.`,
  tooLong: "This board is too large for a link, so a reload will not bring it back.",
  hints: {
    whole: "a whole number",
    between: (least: number, greatest: number) => `a whole number from ${least} to ${greatest}`,
    date: "a date, as in 2027-01-31",
    flag: "1 or 0",
    text: "text",
    oneOf: (choices: string[]) => `one of ${choices.join(", ")}`,
    indices: "numbers from 0, as in 2,0",
    square: "a row and a column, as in 0,2",
    squares: "squares, as in 1,1;2,2",
    size: "rows by columns, as in 8x8",
    zoom: "a row, a column and a span, as in 25,25,10",
    shape: "letters that fit the board’s size, as the page writes them",
    attempt: "a whole pasted tour, as the page writes it",
    leaps: "the knight’s eight leaps once each, as in 2,1;1,2;…",
    clues: "steps with their squares, as in 0,0,0;5,2,1",
  },
};

export const shell = { page, timeline, view, link };
