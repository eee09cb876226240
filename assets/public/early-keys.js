// In kiosk mode, swallows keys from the first moment: the game itself takes a second or two to load.
if (new URLSearchParams(location.search).has('kiosk')) addEventListener('keydown', (event) => event.preventDefault());
