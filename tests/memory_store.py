"""The device's store on a dictionary, in place of a browser's IndexedDB."""

from fivedice.device.store import DeviceStore


class MemoryRecords:
    def __init__(self, stored=()):
        self.stored = dict(stored)

    async def get(self, keys):
        return [self.stored.get(key) for key in keys]

    async def scan(self, first, end, limit, backwards):
        found = (each for each in self.stored.items() if first <= each[0] < end)
        return sorted(found, reverse=backwards)[:limit]

    async def write(self, expected, changes):
        if any(self.stored.get(key) != value for key, value in expected.items()):
            return False
        for key, value in changes.items():
            self.stored.pop(key, None)
            if value is not None:
                self.stored[key] = value
        return True

    async def clear(self):
        self.stored.clear()


def memory_store():
    return DeviceStore(MemoryRecords())
