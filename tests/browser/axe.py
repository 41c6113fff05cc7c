"""axe-core's serious and critical findings, in the light and the dark theme."""

from axe_playwright_python.base import AXE_SCRIPT

COLOR_RULES = ["color-contrast", "link-in-text-block"]  # no other rule depends on the theme
RUN = """async (rules) => {
  const options = { resultTypes: ["violations"], preload: false, ...(rules && { runOnly: rules }) };
  const { violations } = await axe.run(document, options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => ({ id, ...node })))
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`);
}"""
THEME = "(matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light')"
# On a plain page Streamlit changes its theme a moment later, and some of its colours fade across.
STREAMLIT_HAS_FOLLOWED = """(theme) => {
  const app = document.querySelector(".chalk-plain .stApp");
  const fading = () => app.getAnimations({ subtree: true }).some((each) => each instanceof CSSTransition);
  return !app || (getComputedStyle(app).colorScheme === theme && !fading());
}"""


def violations(page, where):
    """Every rule in the theme that is on show, then the rules on colour in the other, which stays on."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    first = page.evaluate(THEME)
    second = {"light": "dark", "dark": "light"}[first]
    found = [f"{where}, {first}: {each}" for each in page.evaluate(RUN, None)]
    page.emulate_media(color_scheme=second)
    page.wait_for_function(f"{THEME} === '{second}'", polling=10)
    page.wait_for_function(STREAMLIT_HAS_FOLLOWED, arg=second, polling=20)
    return found + [f"{where}, {second}: {each}" for each in page.evaluate(RUN, COLOR_RULES)]
