// This runs before the page is drawn, so that it never shows in the wrong colours.
document.documentElement.classList.add("script");
document.documentElement.style.colorScheme = setting("theme");

// By now the catalogue has been loaded.
addEventListener("DOMContentLoaded", () => {
  byId("theme").addEventListener("click", () => {
    const { style } = document.documentElement;
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    setting("theme", style.colorScheme);
  });
  const root = document.getElementById("picker");
  const picker = root && new Picker(root);
  addEventListener("hashchange", () => picker?.follow(location.hash));
  new Finder((machine) => picker?.setMachine(machine));
  if (document.body.classList.contains("index") && matchMedia("(hover: hover)").matches) {
    byId("query").focus({ preventScroll: true });
  }
});
