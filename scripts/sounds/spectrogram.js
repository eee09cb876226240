// Runs in the page: draws a spectrogram, with time across and the octaves from 40 Hz up.

const SIZE = { width: 600, height: 240 };
const HZ = { lowest: 40, highest: 14_000 };
const DECIBELS = { black: -100, white: -25 };

/** Takes an analyser's spectrum for each moment, and gives a PNG in base64. */
export function drawSpectrogram(columns, rate, title) {
  const { width, height } = SIZE;
  const canvas = Object.assign(document.createElement('canvas'), SIZE);
  const pen = canvas.getContext('2d');
  const image = pen.createImageData(width, height);
  const span = HZ.highest / HZ.lowest;
  const binAt = (y) => Math.round((HZ.lowest * span ** (1 - y / height) * columns[0].length * 2) / rate);
  for (let x = 0; x < width; x++) {
    const spectrum = columns[Math.floor((x / width) * columns.length)];
    for (let y = 0; y < height; y++) {
      const level = Math.max(...spectrum.subarray(binAt(y + 1), binAt(y) + 1));
      const heat = ((level - DECIBELS.black) / (DECIBELS.white - DECIBELS.black)) * 765;
      image.data.set(
        [heat - 100, heat - 380, Math.max(Math.min(heat, 300 - heat), heat - 560), 255],
        (y * width + x) * 4,
      );
    }
  }
  pen.putImageData(image, 0, 0);
  Object.assign(pen, { fillStyle: 'white', font: '16px sans-serif', textAlign: 'right' });
  pen.fillText(title, width - 6, 18);
  for (const hz of [100, 1000])
    pen.fillText(`${hz} Hz`, width - 6, height * (1 - Math.log(hz / HZ.lowest) / Math.log(span)));
  return canvas.toDataURL().split(',')[1];
}
