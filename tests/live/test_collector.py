"""A worker collects all its garbage in the end, but seldom stops to look at everything."""

import gc
import sys
import weakref

import pytest

from games.live import collector

PAUSE = 1


class Cycle:
    def __init__(self):
        self.itself = self


class Heap:
    """A collector, on a clock that only full collections and the test move."""

    def __init__(self):
        self.now = self.sockets = 0
        self.collect = collector.Collector(lambda: self.sockets).collect

    def note_collection(self, phase, info):
        if phase == "stop" and info["generation"] == 2:
            self.now += PAUSE

    async def old_garbage(self):
        cycle = Cycle()
        await self.collect()
        return weakref.ref(cycle)


@pytest.fixture
def heap(monkeypatch):
    heap = Heap()
    monkeypatch.setattr(collector, "monotonic", lambda: heap.now)
    gc.disable()
    gc.callbacks.append(heap.note_collection)
    yield heap
    gc.callbacks.remove(heap.note_collection)
    gc.enable()


async def test_young_garbage_goes_at_once_and_old_garbage_after_a_rest(heap):
    old = await heap.old_garbage()
    young = weakref.ref(Cycle())

    heap.now = PAUSE * collector.REST_PER_PAUSE - 1
    await heap.collect()
    assert young() is None
    assert old() is not None

    heap.now += 1
    await heap.collect()
    assert old() is None


async def test_a_growing_heap_cuts_the_rest_short(heap):
    old = await heap.old_garbage()
    blocks = sys.getallocatedblocks()

    kept = [object() for _ in range(int(blocks * 0.4))]
    await heap.collect()
    assert old() is not None

    kept += [object() for _ in range(int(blocks * 0.2))]
    await heap.collect()
    assert old() is None


async def test_a_crowd_is_stopped_neither_by_time_nor_by_its_own_growth(heap):
    old = await heap.old_garbage()
    kept = [object() for _ in range(sys.getallocatedblocks())]

    heap.now, heap.sockets = 10**6, len(kept) // collector.BLOCKS_PER_SOCKET + collector.FEW_SOCKETS
    await heap.collect()
    assert old() is not None

    heap.sockets = 0
    await heap.collect()
    assert old() is None
