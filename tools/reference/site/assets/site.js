// A package lists more pages than fit, so bring the current one into view.
const side = document.querySelector(".side");
const current = side.querySelector("[aria-current]");
if (current) side.scrollTop = current.offsetTop - side.clientHeight / 2;

// People search for a name, so its own page comes before the short pages that mention it.
window.PagefindComponents.configureInstance("default", {
  ranking: { metaWeights: { name: 30, title: 0 }, pageLength: 0.2, termSimilarity: 10, termSaturation: 0.5 },
});
