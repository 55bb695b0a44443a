/** A PNG's pixels, decoded by the browser that `page` is in. */
export async function decodePicture(page, png) {
  const { pixels, ...size } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(image, 0, 0);
      return { width, height, pixels: [...context.getImageData(0, 0, width, height).data] };
    },
    [...png],
  );
  return { ...size, data: new Uint8ClampedArray(pixels) };
}
