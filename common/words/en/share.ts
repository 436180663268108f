// The Share dialog.
import { numeral } from "../format.ts";

type Box = { width: number; height: number };

const sizeOf = ({ width, height }: Box): string => `${numeral(width)} × ${numeral(height)}`;

export const share = {
  kind: "What to share",
  kinds: { link: "Link", picture: "Picture", video: "Video", text: "Text" },
  slide: "Slide",
  preview: "Preview",

  link: "Kind of link",
  links: { address: "Address", embed: "Embed" },
  linkHolds: "It opens on what is on screen now.",
  levelLinkHolds: "It opens this level in Play, with your moves so far.",
  embedHolds: "This code puts the board, the answer and the timeline in a web page.",
  noAddress: "This copy has no web address, so the link holds the position alone. Paste opens it in any Knightwork.",
  privateAddress: (host: string) =>
    `Readers elsewhere cannot reach ${host}, which is on your own machine or network. Put the page on a public host, and share it from there.`,
  copyLink: "Copy link",
  copyCode: "Copy code",
  send: "Send to…",
  copiedLink: "Link copied.",

  area: "What it shows",
  areas: {
    board: "Whole board",
    screen: "As on screen",
    unsolved: "Without the answer",
    line: "Line only, to plot",
    puzzle: "The puzzle",
    solution: "Its solution",
  },
  size: "Size",
  screenSize: "For a screen",
  moment: "Moment",
  moments: { now: "Now", end: "Finished" },
  ink: "Ink",
  inks: { colour: "Colour", black: "Black" },
  labelled: "Axes and caption",
  pictureSize: (pixels: Box, sheet?: Box) => `${sheet ? `${sizeOf(sheet)} mm · ` : ""}PNG of ${sizeOf(pixels)} pixels`,

  films: { video: "Video", gif: "GIF" },
  shape: "Shape",
  shapes: { square: "Square", upright: "Upright" },
  filmSize: (pixels: Box, seconds: number) => `${sizeOf(pixels)} pixels · ${seconds} s`,
  playPreview: "Play the preview",
  stopPreview: "Stop the preview",
  saveVideo: "Save video",
  noReplay: "This position has no replay.",
  noEncoder: "This browser cannot make a video here, but it can make a GIF.",

  format: "Format",
  texts: { leetcode: "As on LeetCode", json: "JSON", csv: "CSV grid", txt: "Move list" },
  pastesBack: "This text pastes back in.",
  copy: "Copy",

  save: "Save",
  saveAs: (format: string) => `Save ${format}`,
  making: "Making the file",
  saved: (name: string) => `Saved ${name}.`,
  failed: "The file could not be made.",
};

export type ShareWords = typeof share;
