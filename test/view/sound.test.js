// Which cues are played while the browser suspends and resumes its audio, on a stand-in for Web Audio.
import { expect, it, onTestFinished, vi } from 'vitest';
import { CUES, Feedback } from '../../src/game/shell/feedback';
import { Sound } from '../../src/view/audio/sound';
import { Synth } from '../../src/view/audio/synth';
import { FakeTime } from '../support/fake-time';

class FakeNode {
  gain = {};
  connect() {}
}

async function withSuspendedAudio() {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const context = Object.assign(new EventTarget(), {
    state: 'suspended',
    currentTime: 0,
    createBuffer: () => ({ length: 0, copyToChannel() {} }),
    resume: () => Promise.reject(new Error('The speakers are taken')),
    suspend: async () => {},
  });
  const time = new FakeTime();
  const feedback = new Feedback(time);
  const globals = { document: page, addEventListener() {}, GainNode: FakeNode, DynamicsCompressorNode: FakeNode };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  const play = vi.spyOn(Synth.prototype, 'play').mockImplementation(() => {});
  onTestFinished(() => void (play.mockRestore(), vi.unstubAllGlobals()));

  const sound = new Sound({ scheduler: time, feedback, settings: { current: { musicVolume: 0 } } });
  sound.loadEffects(Object.fromEntries(CUES.map((cue, hz) => [cue, [{ wave: 'sine', gain: 1, seconds: 1, hz }]])));
  await sound.wake();
  return {
    page,
    time,
    cue: (...cues) => cues.forEach((cue) => feedback.cue(cue)),
    resume: () => Object.assign(context, { state: 'running' }).dispatchEvent(new Event('statechange')),
    heard: () => play.mock.calls.map(([{ hz }]) => CUES[hz]),
  };
}

it('cues from while the sound was suspended are not played when it resumes', async () => {
  const { cue, time, resume, heard } = await withSuspendedAudio();
  cue('launch', 'hit', 'sunk');
  await time.pass(1000);
  resume();
  cue('move');
  expect(heard()).toEqual(['move']);
});

it('the press that wakes the sound is heard, and nothing before it', async () => {
  const { cue, resume, heard } = await withSuspendedAudio();
  cue('hit', 'confirm');
  resume();
  expect(heard()).toEqual(['confirm']);
});

it('a hidden tab chimes however long its sound takes to wake', async () => {
  const { page, cue, time, resume, heard } = await withSuspendedAudio();
  page.hidden = true;
  page.dispatchEvent(new Event('visibilitychange'));
  cue('chime', 'hit');
  await time.pass(5000);
  resume();
  expect(heard()).toEqual(['chime']);
});
