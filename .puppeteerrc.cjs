// Installing never downloads a browser: scripts/find-browser.js finds or gets one when it is needed.
module.exports = { skipDownload: true };
