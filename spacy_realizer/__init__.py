"""The inverse of spaCy's parser: unordered dependency trees in, sentences out.

The public interface is the three components, their settings and extensions, the registered
names and the command line. spaCy finds them by entry point. Every submodule is private.
"""

__version__ = "0.1.0"
__all__: list[str] = []
