"""The one back end of this process. It is the desktop's, unless another was chosen first."""

from farmtale_client.backend.parts import Backend

_chosen: list[Backend] = []


def use_backend(chosen: Backend) -> None:
    _chosen[:] = [chosen]


def backend() -> Backend:
    if not _chosen:
        from farmtale_client.desktop.backend import DESKTOP  # a browser lacks its libraries

        use_backend(DESKTOP)
    return _chosen[0]
