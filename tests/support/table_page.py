"""Driving the table's page."""


def visit(page, server, fight, query=""):
    page.goto(f"{server.url}/{query}#/fights/{fight.state['id']}")
    return settled(page)


def settled(page):
    """Waits until a person must decide or the fight is over, and says which."""
    idle = ".fight-page:not([aria-busy=true]) .menu:not([data-kind=agent])"
    return page.locator(idle).get_attribute("data-kind")


def spot(page, x, y):
    script = """([x, y]) => new DOMPoint(40 * x + 20, 40 * y + 20)
        .matrixTransform(document.querySelector('svg.map').getScreenCTM()).toJSON()"""
    point = page.evaluate(script, [x, y])
    return point["x"], point["y"]


def place_of(fight, name):
    return next(each["at"] for each in fight.fetched()["creatures"] if each["name"] == name)
