/** The browser decodes, turns and scales pictures, as Pillow does for the installed program. */

const FORMATS = { jpeg: /^\xff\xd8\xff/, png: /^\x89PNG/, webp: /^RIFF....WEBP/s };
const QUALITY = 0.88;

/**
 * The arguments of `browser.learn_picture` after the file, or nothing if it is no whole picture.
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {number} longest
 */
export async function decodePicture(file, longest) {
  const head = String.fromCharCode(...file.subarray(0, 12));
  if (!Object.values(FORMATS).some((magic) => magic.test(head))) return;
  const bitmap = await createImageBitmap(new Blob([file])).catch(() => undefined);
  if (!bitmap) return;
  const count = bitmap.width * bitmap.height;
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const width = Math.round(bitmap.width * scale) || 1;
  const height = Math.round(bitmap.height * scale) || 1;
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  if (!FORMATS.jpeg.test(head)) {
    return [count, width, height, context.getImageData(0, 0, width, height).data, false];
  }
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
  return [count, width, height, await jpeg.arrayBuffer(), true];
}
