"""Every screen passes axe-core's checks, and fits the width of the window."""

import pytest

from tests.web.axe import AXE, FAULTS
from tests.web.browsing import SMALL_PHONE
from tests.web.page.screens import every_screen
from tests.web.page.staff_screens import staff_screens

on_each_device = pytest.mark.parametrize(
    "device", [SMALL_PHONE, {"color_scheme": "dark"}], ids=["light phone", "dark desktop"]
)


def faults_in(me, screens):
    me.context.add_init_script(path=AXE)
    return [f"{screen}: {fault}" for screen in screens for fault in me.page.evaluate(FAULTS)]


@on_each_device
def test_the_screens_for_staff_and_email_are_accessible(packages, visit, as_admin, device):
    admin = as_admin(**device)
    faults = faults_in(admin, staff_screens(admin, visit(), visit()))
    assert not faults, "\n".join(faults)


@on_each_device
def test_every_screen_is_accessible(packages, visit, device):
    me = visit(**device)
    faults = faults_in(me, every_screen(me, visit(), visit(), visit()))
    assert not faults, "\n".join(faults)

    me.page.evaluate("document.body.append(document.createElement('button'))")
    me.page.evaluate("document.querySelector('dialog')?.remove()")
    assert any(fault.startswith("button-name") for fault in me.page.evaluate(FAULTS))
