// Which cues are played while the browser suspends and resumes its audio, on a stand-in for Web Audio.
import { expect, it, onTestFinished, vi } from 'vitest';
import { Feedback } from '../../src/game/shell/feedback';
import { Sound } from '../../src/view/audio/sound';
import { FakeTime } from '../support/fake-time';

async function withSuspendedAudio({ isLoaded = true } = {}) {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const context = Object.assign(new EventTarget(), {
    state: 'suspended',
    resume: () => Promise.reject(new Error('The speakers are taken')),
    suspend: async () => {},
  });
  const time = new FakeTime();
  const feedback = new Feedback(time);
  const globals = { document: page, addEventListener() {} };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  onTestFinished(() => void vi.unstubAllGlobals());

  const sound = new Sound({ scheduler: time, feedback, settings: {}, screen: {} });
  const mixer = { follow() {}, play: vi.fn(), speak: vi.fn(), endBeat: vi.fn() };
  const load = () => sound.take(() => mixer);
  if (isLoaded) load();
  await sound.wake();
  return {
    page,
    time,
    feedback,
    mixer,
    load,
    cue: (...cues) => cues.forEach((cue) => feedback.cue(cue)),
    resume: () => Object.assign(context, { state: 'running' }).dispatchEvent(new Event('statechange')),
    heard: () => mixer.play.mock.calls.map(([cue]) => cue),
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

it('a press just before the mixer has loaded is heard', async () => {
  const { cue, resume, load, heard } = await withSuspendedAudio({ isLoaded: false });
  resume();
  cue('confirm');
  load();
  expect(heard()).toEqual(['confirm']);
});

it('the mixer is told where a cue is, when a beat ends, and what is said while it can be heard', async () => {
  const { feedback, mixer, resume } = await withSuspendedAudio();
  feedback.speak({ character: 'pip' });
  resume();
  feedback.speak({ character: 'tusk' });
  feedback.cue('hit', { pan: -0.5, climb: 2 });
  feedback.beatEnds.emit();
  expect(mixer.speak.mock.calls).toEqual([[{ character: 'tusk' }]]);
  expect(mixer.play.mock.calls).toEqual([['hit', { pan: -0.5, climb: 2 }]]);
  expect(mixer.endBeat).toHaveBeenCalledOnce();
});
