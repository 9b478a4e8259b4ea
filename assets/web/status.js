// The few things that the page must say for itself. index.html has their words.

document.documentElement.lang = navigator.language.startsWith("zh") ? "zh-CN" : "en";

/** @param {"failed" | "too-large" | "unreadable"} id */
export function say(id) {
  const message = /** @type {HTMLElement} */ (document.getElementById(id));
  message.hidden = false;
  if (id !== "failed") setTimeout(() => (message.hidden = true), 6000);
}

/** @param {number} fraction */
export function showProgress(fraction) {
  document.querySelector("progress")?.setAttribute("value", `${fraction}`);
}

export function endLoading() {
  document.getElementById("loading")?.remove();
}
