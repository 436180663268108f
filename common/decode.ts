import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Decodes UTF-8, or UTF-16 with a byte order mark, as Windows often saves. Throws on any other encoding. */
export const decode = (bytes: Uint8Array): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);

/**
 * Decodes a program, with U+FFFD for what is not Unicode. Code in an older encoding, such as GBK, mostly differs from
 * UTF-8 only in its comments and messages, and so still runs.
 */
export const decodeLeniently = (bytes: Uint8Array): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
