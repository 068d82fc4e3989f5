"""A whole level as one picture at its own pixel size, with each person at their first post."""

from PIL import Image

from farmtale_presentation.tiling import TILE_PIXELS as SIDE
from farmtale_sim.editors.exporting.plan import ExportPlan
from farmtale_sim.editors.images import flip


def picture_of(plan: ExportPlan) -> Image.Image:
    image = plan.ground(decals=True)

    def draw_art(above: bool) -> None:
        for layer in plan.art:
            for (x, y), (stamp, flips) in layer.cells.items():
                if layer.properties["above"] == above:
                    image.alpha_composite(flip(stamp.image, flips), (x * SIDE, y * SIDE))

    people = {pin.name: pin for pin in reversed(plan.places)}
    things = [(stamp, x, y) for (x, y), (stamp, _) in plan.things.cells.items()]
    things += [(pin.stamp, pin.x, pin.y) for pin in (*plan.objects, *people.values()) if pin.stamp]
    things.sort(key=lambda it: (not it[0].is_flat, it[2] + it[0].footprint.height))
    draw_art(above=False)
    for stamp, x, y in things:
        image.alpha_composite(stamp.image, (x * SIDE + stamp.corner[0], y * SIDE + stamp.corner[1]))
    draw_art(above=True)
    return image
