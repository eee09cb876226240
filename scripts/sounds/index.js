// Renders every effect, voice and piece of music to sounds/, each as a WAV file and a spectrogram, and prints their levels.
// Usage: npm run sounds [-- NAME…], where a name is a piece's, or effects, voices, backgrounds or scenes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { launchBrowser } from '../find-browser.js';
import { openStudio } from './pieces.js';

const asked = process.argv.slice(2);
const rounded = (value) => Number(value.toFixed(1));

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const halves = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const chunk = (name, ...parts) => Buffer.concat([Buffer.from(name), words(Buffer.concat(parts).length), ...parts]);

function save(name, { rate, samples, picture }) {
  // Uncompressed, in two channels of 16 bits.
  const format = chunk('fmt ', halves(1, 2), words(rate, rate * 4), halves(4, 16));
  const data = chunk('data', Buffer.from(samples, 'base64'));
  writeFileSync(`sounds/${name}.wav`, chunk('RIFF', Buffer.from('WAVE'), format, data));
  writeFileSync(`sounds/${name}.png`, picture, 'base64');
}

const browser = await launchBrowser();
mkdirSync('sounds', { recursive: true });
try {
  const { render, ...groups } = await openStudio(await browser.newPage());
  const fullest = await render(groups.backgrounds.climax);
  const rows = {};
  for (const [group, pieces] of Object.entries(groups))
    for (const [name, piece] of Object.entries(pieces)) {
      if (asked.length && !asked.includes(name) && !asked.includes(group)) continue;
      const heard = await render({ ...piece, title: name });
      save(name, heard);
      rows[name] = {
        'peak, dB': rounded(heard.peak),
        ...(group === 'backgrounds' && { 'mean, dB(A)': rounded(heard.mean) }),
        ...(['effects', 'voices'].includes(group) && { 'over the music, dB': rounded(heard.loudest - fullest.mean) }),
        'brightness, Hz': Math.round(heard.brightness),
      };
    }
  console.table(rows);
} finally {
  await browser.close();
}
