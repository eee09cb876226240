// What cannot wait until the game's code has loaded. Browsers that are too old for the game must be able to run this.

/** Shows one of the reasons in index.html, unless the game is running or a reason is shown already. */
function explain(reason) {
  const { dataset } = document.documentElement;
  if (!dataset.start) dataset.start = reason;
}

/** The last features that the game needs to reach Chrome (110), Firefox (125) and Safari (16.4). */
function isNewEnough() {
  try {
    return Boolean([].toSorted && Intl.Segmenter && new RegExp('(?<=a)'));
  } catch {
    return false;
  }
}

if (!isNewEnough()) explain('old');
// By then the game's script has run, if it ever will.
addEventListener('load', () => explain(location.protocol === 'file:' ? 'file' : 'failed'));

// In kiosk mode, no key may reach the browser.
if (new URLSearchParams(location.search).has('kiosk')) addEventListener('keydown', (event) => event.preventDefault());

// The browser is slow to wake its storage, and can do so meanwhile. The game itself reports storage that is refused.
try {
  const opening = indexedDB.open('nightfleet');
  // The table that localforage looks for. Without it, a first visit would open the database twice more.
  opening.onupgradeneeded = () => opening.result.createObjectStore('keyvaluepairs');
  opening.onsuccess = () => opening.result.close();
} catch {}

// The reasons are in English in index.html, and the build adds them in each language.
function translateReasons() {
  const all = JSON.parse(document.getElementById('start-words').textContent);
  const wishes = [new URLSearchParams(location.search).get('lang') || '', ...navigator.languages];
  const code = wishes.map((tag) => tag.split('-')[0].toLowerCase()).find((wish) => wish === 'en' || all[wish]);
  const words = all[code];
  for (const note of words ? document.querySelectorAll('[id^=start-]:not(script)') : []) {
    note.lang = code;
    note.firstChild.data = `${words[note.id.slice('start-'.length)]} `;
    for (const link of note.querySelectorAll('a')) link.textContent = words.retry;
  }
}
translateReasons();

// The browser is also slow to name its graphics, which src/view/page/renderer.ts chooses by.
const probe = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
const gl = probe.getContext('webgl', { failIfMajorPerformanceCaveat: true, antialias: false, depth: false });
if (gl) {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  document.documentElement.dataset.graphics = gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
  gl.getExtension('WEBGL_lose_context').loseContext();
}
