"""Crafting, as the client sees it."""

from farmtale_client.framework.system import ClientSystem


class Crafting(ClientSystem):
    pass
