"""WebKit over WebDriver and Firefox over Marionette, behind the same few methods."""

from io import BytesIO

from marionette_driver.marionette import Marionette
from PIL import Image, ImageGrab
from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.engines.programs import programs

SIZE = (1024, 840)  # of the window
ANSWER = 120  # s that a browser may take to start, or to obey


class WebKit:
    NEEDS = ("WebKitWebDriver", "Xvfb")

    def __init__(self, folder, stack):
        """A screen of its own, since a covered window counts as hidden."""
        screen = stack.enter_context(Display(size=SIZE, manage_global_env=False))
        homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        service = webdriver.WebKitGTKService(
            programs()["WebKitWebDriver"],
            log_output=str(folder / "webkit.log"),
            # There is no graphics card, and painting without one is faster than pretending.
            env={**screen.env(), **homes, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
        )
        self._driver = stack.enter_context(webdriver.WebKitGTK(service=service))
        self._driver.command_executor.client_config.timeout = ANSWER
        self._display = screen.new_display_var
        self._driver.set_window_rect(0, 0, *SIZE)

    def go(self, url):
        self._driver.get(url)

    def run(self, script, *arguments):
        return self._driver.execute_script(script, *arguments)

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def screenshot(self):
        """Of the screen, since the driver's own can wait for ever."""
        return ImageGrab.grab(xdisplay=self._display)


class Firefox:
    NEEDS = ("Firefox",)

    def __init__(self, folder, stack):
        self._driver = Marionette(
            bin=programs()["Firefox"],
            app="fxdesktop",
            port=0,
            headless=True,
            workspace=str(folder),
            gecko_log=str(folder / "firefox.log"),
            startup_timeout=ANSWER,
            socket_timeout=ANSWER,
            # Marionette switches most background networking off. The rest can find no host.
            prefs={"network.dns.disabled": True, "network.proxy.type": 0},
        )
        stack.callback(self._driver.cleanup)
        self._driver.start_session()
        self._driver.set_window_rect(width=SIZE[0], height=SIZE[1])

    def go(self, url):
        self._driver.navigate(url)

    def run(self, script, *arguments):
        return self._driver.execute_script(script, arguments, sandbox=None)

    def click(self, x, y):
        mouse = self._driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().perform()

    def screenshot(self):
        return Image.open(BytesIO(self._driver.screenshot(format="binary", full=False)))
