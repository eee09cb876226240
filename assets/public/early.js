// What cannot wait until the game's code has loaded.

// In kiosk mode, no key may reach the browser.
if (new URLSearchParams(location.search).has('kiosk')) addEventListener('keydown', (event) => event.preventDefault());

// The browser is slow to wake its storage, and can do so meanwhile. The game itself reports storage that is refused.
try {
  const opening = indexedDB.open('nightfleet');
  // The table that localforage looks for. Without it, a first visit would open the database twice more.
  opening.onupgradeneeded = () => opening.result.createObjectStore('keyvaluepairs');
  opening.onsuccess = () => opening.result.close();
} catch {}
