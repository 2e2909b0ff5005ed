"""Remember which lemmas a lexicon had, in a tenth of the room: a Bloom filter."""

from base64 import b64decode, b64encode
from collections.abc import Collection
from hashlib import blake2b
from struct import unpack

_BITS_PER_ITEM = 12
_PROBES = 6  # then 1 unknown item in 250 passes for a known one


class Lemmas:
    def __init__(self, text: str = "") -> None:
        self._bits = bytearray(b64decode(text))

    @classmethod
    def of(cls, items: Collection[str]) -> "Lemmas":
        lemmas = cls()
        lemmas._bits = bytearray(len(items) * _BITS_PER_ITEM // 8 + 64)
        for item in items:
            for byte, bit in lemmas._probes(item):
                lemmas._bits[byte] |= 1 << bit
        return lemmas

    def __contains__(self, item: str) -> bool:
        bits = self._bits
        return bool(bits) and all(bits[byte] >> bit & 1 for byte, bit in self._probes(item))

    def to_json(self) -> str:
        return b64encode(self._bits).decode()

    def _probes(self, item: str) -> list[tuple[int, int]]:
        digest = blake2b(item.encode(errors="replace"), digest_size=4 * _PROBES).digest()
        return [divmod(n % (8 * len(self._bits)), 8) for n in unpack(f"<{_PROBES}I", digest)]
