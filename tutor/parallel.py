"""Spreading work over the cores. Threads will do, since onnxruntime and av release the interpreter."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_THREADS = 8  # More only wait for the interpreter, and each holds a window's activations.


def in_parallel(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Like `map`, in order, holding only a few items at a time."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    running: deque[Future[Result]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for item in items:
            running.append(pool.submit(function, item))
            if len(running) > 3 * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:  # Whoever stops early does not wait for the queue.
        pool.shutdown(wait=False, cancel_futures=True)
