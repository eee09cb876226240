// What cannot wait until the game's code has loaded.

// In kiosk mode, no key may reach the browser.
if (new URLSearchParams(location.search).has('kiosk')) addEventListener('keydown', (event) => event.preventDefault());

// The browser is slow to wake its storage, and can do so meanwhile. The game itself reports storage that is refused.
try {
  indexedDB.open('nightfleet').onsuccess = ({ target }) => target.result.close();
} catch {}
