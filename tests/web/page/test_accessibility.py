"""Every screen passes axe-core's checks, and fits the width of the window."""

import pytest

from tests.web.axe import AXE, FAULTS
from tests.web.browsing import SMALL_PHONE
from tests.web.page.screens import every_screen


@pytest.mark.parametrize(
    "device", [SMALL_PHONE, {"color_scheme": "dark"}], ids=["light phone", "dark desktop"]
)
def test_every_screen_is_accessible(packages, visit, device):
    me = visit(**device)
    me.context.add_init_script(path=AXE)
    faults = [
        f"{screen}: {fault}"
        for screen in every_screen(me, visit(), visit(), visit())
        for fault in me.page.evaluate(FAULTS)
    ]
    assert not faults, "\n".join(faults)

    me.page.evaluate("document.body.append(document.createElement('button'))")
    me.page.evaluate("document.querySelector('dialog')?.remove()")
    assert any(fault.startswith("button-name") for fault in me.page.evaluate(FAULTS))
