// The part of gifenc that the page uses; the package has no types.
declare module "gifenc" {
  /** Each colour as `[red, green, blue]`, from 0 to 255. */
  type Palette = number[][];

  interface FrameOptions {
    palette?: Palette | undefined;
    /** How long the frame is shown, in milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    /** GIF's disposal method: 1 leaves the frame in place, under the next. */
    dispose: number;
  }

  export function quantize(rgba: Uint8Array, colours: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
