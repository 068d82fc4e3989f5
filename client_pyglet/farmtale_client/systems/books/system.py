"""Books, as the client sees them."""

from farmtale_client.framework.system import ClientSystem


class Books(ClientSystem):
    pass
