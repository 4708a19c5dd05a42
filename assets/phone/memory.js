// What outlasts a reload. Private browsing may refuse storage; it then lasts while the page is open.

const kept = {};

export function recall(key) {
  try { return localStorage.getItem(key) ?? kept[key]; } catch { return kept[key]; }
}

export function remember(key, text) {
  kept[key] = text;
  try { localStorage.setItem(key, text); } catch { /* kept above */ }
}
