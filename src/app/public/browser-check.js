// Tells a browser that will not do why. It runs before the app, and is plain ES5 so that any browser can read it.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has no arrows
// biome-ignore-all lint/complexity/useOptionalChain: nor optional chains
// biome-ignore-all lint/style/useTemplate: nor templates
(function () {
  function hasStyle(condition) {
    return window.CSS && CSS.supports && CSS.supports(condition);
  }

  // A browser that blocks all cookies throws at the very mention of it.
  function hasStorage() {
    try {
      return Boolean(window.localStorage);
    } catch (_) {
      return false;
    }
  }

  function refuse(heading, text) {
    var root = document.getElementById('root');
    var page = root.appendChild(document.createElement('main'));
    var title = page.appendChild(document.createElement('h1'));
    var advice = page.appendChild(document.createElement('p'));
    page.className = 'problem stack';
    title.textContent = heading;
    advice.setAttribute('role', 'alert');
    advice.textContent = text;
    root.setAttribute('data-refused', '');
    window.addEventListener('hashchange', function () {
      location.reload();
    });
  }

  // The features in each test are the last that those versions gained. vite.config.ts builds for the players'.
  var players = {
    versions: 'Chrome or Edge 90, Firefox 91, or Safari 15 (iOS 15)',
    isMet: window.BigUint64Array && window.createImageBitmap && window.WeakRef && hasStyle('aspect-ratio: 1'),
  };
  var gm = {
    versions: 'Chrome or Edge 111, Firefox 121, or Safari 16.4 (iOS 16.4)',
    isMet:
      players.isMet &&
      [].toSorted &&
      window.structuredClone &&
      window.OffscreenCanvas &&
      hasStyle('selector(:has(a))') &&
      hasStyle('color: color-mix(in srgb, red, blue)'),
  };
  var needs = /^#\/(screen|play)\//.test(location.hash) ? players : gm;
  var remedy = 'Update the browser, or use another device.';
  if (players.isMet) remedy += ' The players’ link will work here.';
  if (!needs.isMet)
    refuse(
      'This browser is too old',
      'This page of Hotzone needs at least ' + needs.versions + '. ' + remedy,
    );
  else if (!hasStorage())
    refuse(
      'This browser blocks storage',
      'Allow cookies and site data for this address, and reload the page.',
    );
})();
