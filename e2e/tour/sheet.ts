/** Runs in the window, which has a canvas. Lays out PNGs under their names; both ends are base64. */
export async function drawSheet(shots) {
  const [WIDTH, GAP, CAPTION] = [1800, 10, 26];
  const images = await Promise.all(
    shots.map(({ png }) => createImageBitmap(new Blob([Uint8Array.fromBase64(png)]))),
  );
  const shape = images[0].height / images[0].width;
  const columns = Math.min(shots.length, shape > 1 ? 6 : shots.length > 4 ? 3 : 2);
  const width = Math.min(images[0].width, Math.floor((WIDTH - GAP) / columns) - GAP);
  const [across, down] = [width + GAP, Math.round(width * shape) + CAPTION + GAP];
  const canvas = new OffscreenCanvas(
    columns * across + GAP,
    Math.ceil(shots.length / columns) * down + GAP,
  );
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#333';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, {
    direction: 'ltr',
    fillStyle: '#fff',
    font: '18px sans-serif',
    imageSmoothingQuality: 'high',
  });
  for (const [index, image] of images.entries()) {
    const [x, y] = [GAP + (index % columns) * across, GAP + Math.floor(index / columns) * down];
    pen.fillText(shots[index].name, x, y + 18);
    pen.drawImage(image, x, y + CAPTION, width, width * shape);
  }
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()).toBase64();
}
