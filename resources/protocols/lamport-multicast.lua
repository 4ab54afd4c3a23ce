-- All deliver in the order of Lamport stamps, once nothing with a smaller one can still come.
problem = "multicast"
channels = "fifo"
promises = {"once", "fifo", "causal", "total", "all-delivered"}

function start()
  state.clock = 0
  state.queue = {}
  state.heard = {} -- the latest stamp from each peer
end

local function enqueue(m, stamp, sender)
  table.insert(state.queue, {m = m, stamp = stamp, sender = sender})
  table.sort(state.queue, function(a, b)
    return a.stamp < b.stamp or (a.stamp == b.stamp and a.sender < b.sender)
  end)
  hint("queued", m)
end

local function is_stable(message)
  for _, p in ipairs(peers) do
    if (state.heard[p] or 0) < message.stamp then return false end
  end
  return true
end

local function deliver_stable()
  while state.queue[1] and is_stable(state.queue[1]) do
    output("deliver", table.remove(state.queue, 1).m)
  end
end

function input.multicast(m)
  state.clock = state.clock + 1
  broadcast("data", {m = m, stamp = state.clock})
  enqueue(m, state.clock, me)
  deliver_stable()
end

function receive.ack(from, body)
  state.clock = math.max(state.clock, body.stamp) + 1
  state.heard[from] = body.stamp
  deliver_stable()
end

function receive.data(from, body)
  enqueue(body.m, body.stamp, from)
  receive.ack(from, body) -- a message vouches for its sender, as an ack does
  broadcast("ack", {stamp = state.clock})
end
