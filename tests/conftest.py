from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

SLOWEST_FIRST = ("engines", "browser", "offline", "printing", "server", "simulation")


def pytest_collection_modifyitems(items):
    """No worker is left with a long test at the end.

    A folder stays together: its browser starts once per worker, and Playwright's loop is gone
    before the next folder's asyncio tests run.
    """
    places = {folder: place for place, folder in enumerate(SLOWEST_FIRST)}
    items.sort(key=lambda item: places.get(item.nodeid.split("/")[1], len(places)))
