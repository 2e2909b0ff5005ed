"""The inverse of spaCy's parser: unordered dependency trees in, sentences out.

The public interface is the names below, the three components with their settings and extensions,
the registered names and the command line. spaCy finds the components by entry point. Every
submodule is private.
"""

from typing import TYPE_CHECKING, Any

from .errors import EditError

if TYPE_CHECKING:
    from .editing.draft import Draft, realize_drafts

__version__ = "0.1.0"
__all__ = ["Draft", "EditError", "realize_drafts"]


def __getattr__(name: str) -> Any:
    """Import editing on first use: every `spacy.load` imports this package."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .editing import draft

    return getattr(draft, name)
