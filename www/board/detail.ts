/** On smaller squares than this, in pixels, a tour's line cannot be made out, so each square is coloured instead. */
const MIN_LINE_CELL = 2.75;

export const isCoarse = (pixelsASquare: number): boolean => pixelsASquare < MIN_LINE_CELL;
