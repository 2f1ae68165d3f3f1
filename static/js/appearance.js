// A blocking script in the head, so that the first paint already has the player's theme, and so that it
// sees any other script or stylesheet of the page fail.
{
  const motionOff = matchMedia("(prefers-reduced-motion: reduce)");
  const moreContrast = matchMedia("(prefers-contrast: more)");

  /** @param {{theme?: string, highContrast?: boolean, reducedMotion?: boolean}} settings */
  const apply = (settings) => {
    Object.assign(document.documentElement.dataset, {
      theme: ["light", "dark"].includes(settings.theme) ? settings.theme : "auto",
      contrast: (settings.highContrast ?? moreContrast.matches) ? "high" : "normal",
      motion: (settings.reducedMotion ?? motionOff.matches) ? "reduced" : "full",
    });
  };

  try {
    apply(JSON.parse(localStorage.getItem("fivefold-settings")) ?? {});
  } catch {
    apply({});
  }
  addEventListener("fivefold:settings", (event) => apply(event.detail));

  /** @param {Event} event */
  const markBroken = ({ target }) => {
    if (target.matches?.("script, [rel=stylesheet]")) document.documentElement.dataset.broken = "";
  };
  addEventListener("error", markBroken, true);
  addEventListener("load", () => removeEventListener("error", markBroken, true));
}
