#!/usr/bin/env python3
"""Prints the log of a simulated store of counters with one lost update in it, for the manual's page on debugging."""
import heapq
import json
import random
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from itertools import count

EVENTS, CLIENTS, KEYS, LEASE = 100_000, 6, 12, 400
Step = Callable[[], None]

chance = random.Random(7)
clocks: dict[str, Counter[str]] = defaultdict(Counter)
agenda: list[tuple[int, int, Step]] = []
turns = count()
values: Counter[str] = Counter()
increments: Counter[str] = Counter()
queues: dict[str, deque[str]] = defaultdict(deque)  # The first of each holds the lock.
leases: Counter[str] = Counter()
now = logged = 0
has_paused = False


def log(host: str, label: str) -> None:
    global logged
    logged += 1
    clocks[host][host] += 1
    print(f"{host} {json.dumps(clocks[host])}\n{label}")


def later(delay: int, step: Step) -> None:
    heapq.heappush(agenda, (now + delay, next(turns), step))


def send(sender: str, label: str, receiver: str, received: str, then: Step) -> None:
    log(sender, label)
    carried = clocks[sender].copy()

    def receive() -> None:
        clocks[receiver] |= carried
        log(receiver, received)
        then()

    later(chance.randint(1, 9), receive)


def acquire(client: str) -> None:
    key = f"page{chance.randrange(KEYS)}"

    def queue() -> None:
        queues[key].append(client)
        if len(queues[key]) == 1:
            grant(key)

    if logged < EVENTS:
        send(client, f"acquire key={key}", "lock", f"queue key={key} for={client}", queue)


def grant(key: str) -> None:
    client = queues[key][0]
    leases[key] += 1
    lease = leases[key]

    def expire() -> None:
        if leases[key] == lease and queues[key]:
            log("lock", f"expire key={key} for={client}")
            release(client, key)

    later(LEASE, expire)
    send("lock", f"grant key={key} for={client}", client, f"locked key={key}", lambda: read(client, key))


def read(client: str, key: str) -> None:
    def answer() -> None:
        value = values[key]
        facts = f"key={key} value={value}"
        send("store", f"answer {facts}", client, f"got {facts}", lambda: think(client, key, value))

    send(client, f"get key={key}", "store", f"look up key={key}", answer)


def think(client: str, key: str, value: int) -> None:
    """Once, with another client waiting, this takes a little longer than the lease."""
    global has_paused
    pauses = not has_paused and logged > EVENTS * 0.6 and len(queues[key]) > 1
    has_paused |= pauses
    later(LEASE + 15 if pauses else 1, lambda: write(client, key, value + 1))


def write(client: str, key: str, value: int) -> None:
    def save() -> None:
        values[key] = value
        increments[key] += 1
        send("store", f"confirm key={key}", client, f"done key={key}", unlock)

    def unlock() -> None:
        send(client, f"release key={key}", "lock", f"free key={key} for={client}", lambda: release(client, key))
        later(10, lambda: acquire(client))

    send(client, f"put key={key} value={value}", "store", f"save key={key} value={value}", save)


def release(client: str, key: str) -> None:
    if queues[key] and queues[key][0] == client:
        queues[key].popleft()
        if queues[key]:
            grant(key)


for number in range(CLIENTS):
    acquire(f"web{number + 1}")
while agenda:
    now, _, due = heapq.heappop(agenda)
    due()
for name in sorted(values):
    log("store", f"audit key={name} total={values[name]} short={increments[name] - values[name]}")
