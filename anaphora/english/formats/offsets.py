"""From the offsets of a parser that counts bytes of UTF-8 to those of characters."""


class CharacterOffsets:
    """Counts on from the last offset that it was asked for, which is never far."""

    def __init__(self, data: bytes) -> None:
        self._data, self._byte = data, 0
        self.latest = 0

    def __call__(self, byte: int) -> int:
        if byte >= self._byte:
            self.latest += len(self._data[self._byte : byte].decode())
        else:
            self.latest -= len(self._data[byte : self._byte].decode())
        self._byte = byte
        return self.latest
