// Runs in the page: renders a piece with the game's own mixer, faster than it would play, and measures it.
import { Mixer } from '../../src/view/audio/mixer';
import { drawSpectrogram } from './spectrogram';

export { CHARACTERS, EXPRESSIONS } from '../../src/core/rules/characters';
export { CUES } from '../../src/game/shell/feedback';
export { BATTLE_MOODS } from '../../src/game/shell/screen';
export { MUSIC } from '../../src/view/audio/recipes';

const RATE = 44_100;
/** The limiter takes a moment to open, so each piece starts after this much silence. */
const LEAD_SECONDS = 0.3;
const STEP_SECONDS = 0.05;
const COLUMNS = 600;

const decibels = (power) => Math.max(-120, 10 * Math.log10(power));
const powerOf = (samples) => samples.reduce((total, sample) => total + sample * sample, 0) / samples.length;

/** As the ear hears it: the four high-pass poles of A-weighting, with no gain at 1 kHz. */
function weighted(samples) {
  const heard = samples.map((sample) => sample * 1.26);
  for (const hz of [20.6, 20.6, 107.7, 737.9]) {
    const warped = Math.tan((Math.PI * hz) / RATE);
    let [before, output] = [0, 0];
    for (let at = 0; at < heard.length; at++) {
      output = (heard[at] - before + (1 - warped) * output) / (1 + warped);
      before = heard[at];
      heard[at] = output;
    }
  }
  return heard;
}

/** In dB below full scale, and all but the peak weighted. `levels` has one for each twentieth of a second. */
function measure(channels) {
  const heard = channels.map(weighted);
  const [left, right] = heard.map(powerOf);
  const window = RATE * STEP_SECONDS;
  const levels = Array.from({ length: Math.floor(heard[0].length / window) }, (_, step) => {
    const [one, other] = heard.map((samples) => powerOf(samples.subarray(step * window, (step + 1) * window)));
    return decibels((one + other) / 2);
  });
  const peaks = channels.map((samples) => samples.reduce((peak, sample) => Math.max(peak, sample * sample), 0));
  const slope = powerOf(heard[0].map((sample, at) => sample - (heard[0][at - 1] ?? 0)));
  return {
    peak: decibels(Math.max(...peaks)),
    mean: decibels((left + right) / 2),
    loudest: Math.max(...levels),
    levels,
    rightOverLeft: decibels(right) - decibels(left),
    /** The root mean square of its frequencies, in Hz. */
    brightness: (Math.sqrt(slope / left) * RATE) / (2 * Math.PI),
  };
}

/** Both channels, interleaved as 16-bit samples, in base64. */
function encode([left, right]) {
  const samples = new Int16Array(left.length * 2).map((_, at) => (at % 2 ? right : left)[at >> 1] * 32_767);
  return new Promise((done) => {
    const reader = Object.assign(new FileReader(), { onload: () => done(reader.result.split(',')[1]) });
    reader.readAsDataURL(new Blob([samples]));
  });
}

/** `script` is a list of `[seconds, method of the mixer, ...its arguments]`. With `title`, it gives files too. */
export async function render({ seconds, script, title }) {
  const context = new OfflineAudioContext(2, Math.round((LEAD_SECONDS + seconds) * RATE), RATE);
  const analyser = new AnalyserNode(context, { fftSize: seconds > 10 ? 4096 : 2048, smoothingTimeConstant: 0 });
  if (title) {
    analyser.connect(context.destination);
    Object.defineProperty(context, 'destination', { value: analyser });
  }
  const mixer = new Mixer(context);
  const waiting = script.toSorted(([one], [other]) => one - other);
  const columns = [];
  const step = title ? Math.max(0.01, seconds / COLUMNS) : STEP_SECONDS;
  const pauses = Array.from({ length: Math.floor(seconds / step) }, (_, count) =>
    context.suspend(LEAD_SECONDS + count * step).then(() => {
      while (waiting[0]?.[0] <= (count + 0.5) * step) {
        const [, method, ...values] = waiting.shift();
        mixer[method](...values);
      }
      mixer.keepAhead();
      if (title) analyser.getFloatFrequencyData((columns[count] = new Float32Array(analyser.frequencyBinCount)));
      return context.resume();
    }),
  );
  const [buffer] = await Promise.all([context.startRendering(), ...pauses]);
  const channels = [0, 1].map((channel) => buffer.getChannelData(channel).subarray(LEAD_SECONDS * RATE));
  const files = title && {
    rate: RATE,
    samples: await encode(channels),
    picture: drawSpectrogram(columns, RATE, `${title}, ${seconds} s`),
  };
  return { ...measure(channels), ...files };
}
