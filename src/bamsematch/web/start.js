// Old syntax on purpose: a browser that cannot run the game must still be able to say so.
var unsupported = document.getElementById("unsupported");
var notLoaded = document.getElementById("not-loaded");
var script = document.createElement("script");

/** @type {EventListener} */
function showNotLoaded() {
  if (notLoaded) notLoaded.hidden = false;
}

// aspect-ratio came with Safari 15, the oldest browser that the page keeps to.
if ("PointerEvent" in window && "CSS" in window && CSS.supports("aspect-ratio", "1")) {
  script.type = "module";
  script.src = document.documentElement.dataset.main || "";
  script.addEventListener("error", showNotLoaded);
  document.body.appendChild(script);
} else if (unsupported) {
  unsupported.hidden = false;
}
