// Decides how much detail a picture has room for.

/** On smaller squares than this, a tour's line cannot be made out, so each square is coloured instead. */
const MIN_LINE_CELL_PIXELS = 2.75;

export const isCoarse = (cellPixels: number): boolean => cellPixels < MIN_LINE_CELL_PIXELS;
