export const DEFAULT_PORT = 3283;

export const HELP = `Usage: knightwork [--port PORT]
       knightwork solve [--json] [FILE]
       knightwork check [--holes] [FILE...]
       knightwork tour|count|puzzle SIZE [OPTION...]
       knightwork compare SIZES [--rule NAME]... [--moves LIST] [--seed N] [--format F]
       knightwork forecast SIZE --start ROW,COL [--rule NAME] [--moves LIST] [--json]
       knightwork test [--json] FILE... [OPTION...]
       knightwork test [--json] --problem capture|tour -- COMMAND...

With no command, serves the Knightwork page on this machine and prints its address.
  -p, --port PORT  the port to use (default ${DEFAULT_PORT}); if it is taken, a free one is used

solve  prints a line for each case in a text: the total, or the board as JSON.
  --json           print the whole solution, as the library returns it
check  prints a verdict for each answer or tour in a text, or in each file of a folder.
  --holes          a tour's squares without a step are blocked, and not missed
  Both read whatever the page can paste, from standard input if there is no FILE.

tour   prints a knight's tour of a board such as 8 or 6x10, numbered from 0.
count  prints how many tours it has: the digits, or else "about" or "at least" so many.
puzzle prints a grid of clues with one solution, which solve reads.
  --start ROW,COL  the first square, counted from 0
  --end ROW,COL    the last square
  --closed         end a knight move from the start
  --blocked LIST   squares to leave out, such as "3,3;3,4"
  --style S        any (the default), spiral, straight or untangled
  --symmetry S     none (the default), half or quarter
  --seed N         picks another tour
  --format F       of a tour: grid (the default), json, or svg for the line alone
  --all            every tour, and not one; with --format json, one a line

compare  walks each rule from every start, and prints from how many it finishes a tour.
  SIZES is a board such as 8 or 6x10, or a range of square boards such as 5..30.
  --rule NAME      fixed, random, static, warnsdorff, warnsdorff-random, pohl or roth;
                   all of them by default
  --moves LIST     the order of the eight leaps, such as "2,1;1,2;-1,2;…"; clockwise by default
  --format F       table (the default), csv, or svg for a plot
forecast prints how long backtracking would take from a start, on up to 144 squares.
  Its rule is fixed by default, and cannot be a random one.

test   finds the smallest case that breaks a solution of LeetCode 3283 or 2664,
  or runs a whole program and checks the tour that it prints.
  FILE is .py, .js, .ts, .cpp, .c, .java or .rs, or .md or .txt. Several files, or a folder, get a line each.
  On Linux the code is confined: it has no network, and none of your files.
  --unconfined     run it with your own rights; elsewhere, several files need this
  --function NAME  the function to test, if there are several; main runs the program whole
  --size SIZE      the board of a whole program, such as 6 or 5x6 (with --input, 8 by default)
  --input TEMPLATE its standard input, for every start: {m} rows, {n} columns, and the start
                   as {r} {c}, or {r1} {c1} counted from 1; \\n ends a line
  A program in any other language goes after --, and is not confined. Give it --input,
  or {m} {n} {r} {c} among its arguments, or else:
    --problem capture  reads "kx ky", the number of pawns, and "x y" for each pawn,
                       each on a line; prints the total as its last line
    --problem tour     reads "m n r c"; prints the numbered board, a row a line
  --json           print the result as JSON, an object for each file

  -h, --help       show this help
  -v, --version    show the version

Exit status: 0 all is settled and right; 1 a wrong or missing answer, a failed test or no tour;
  2 nothing is known to be wrong, but something is not marked, has no verdict, or is
  undecided, inexact or unreadable.`;
