"""Starts Firefox or WebKit with an empty profile, through Selenium."""

import os
import shutil
import warnings

from selenium import webdriver

# With no look-ups of names, Firefox can reach no host but the one that a test gives by number.
FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,  # none
    "toolkit.telemetry.enabled": False,
}


def program(*names):
    """Given no path, Selenium would download a program, and report that it has."""
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not on the PATH. .ci/run shows how to install it."
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    """The driver starts its own MiniBrowser, which has neither telemetry nor updates."""
    screen = os.environ | {"GDK_BACKEND": "x11"}  # xvfb-run's, even under Wayland
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=screen)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # Selenium's own
        return webdriver.WebKitGTK(service=service)
