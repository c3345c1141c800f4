"""Scripts that find what is wrong with a page's accessibility."""

from tests.web.node import PACKAGE

AXE = PACKAGE / "node_modules" / "axe-core" / "axe.min.js"
FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, "The page scrolls sideways."] : faults;
}"""
