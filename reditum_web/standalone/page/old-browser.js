/**
 * The message for a browser that is too old shows unless this hides it, so it also stays where
 * no script runs, as in a preview.
 */
if (window.WebAssembly && window.Worker && window.DecompressionStream && window.HTMLDialogElement) {
  document.getElementById("too-old")?.setAttribute("hidden", "");
}
