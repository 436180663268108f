import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** The most that the readers take. */
export const MAX_BYTES = 16 << 20;

/** Throws unless the bytes are UTF-8, or UTF-16 with its mark, as Windows often saves. */
export const decode = (bytes: Uint8Array): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);

/** A program in an older encoding, such as GBK, mostly differs from UTF-8 only in its comments and messages. */
export const decodeLeniently = (bytes: Uint8Array): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
