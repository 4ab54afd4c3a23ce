-- Everybody proposes a priority for a message, and its sender picks the largest.
problem = "multicast"
channels = "any"
promises = {"once", "total", "all-delivered"}

function start()
  state.highest = 0 -- proposed or agreed
  state.queue = {}
  state.polls = {}  -- for each of my own messages
end

local function is_lower(a, b)
  return a.priority < b.priority or (a.priority == b.priority and a.by < b.by)
end

local function propose(m)
  state.highest = state.highest + 1
  table.insert(state.queue, {m = m, priority = state.highest, by = me})
  hint("queued", m)
  return {m = m, priority = state.highest, by = me}
end

function receive.agreed(from, body)
  state.highest = math.max(state.highest, body.priority)
  for _, entry in ipairs(state.queue) do
    if entry.m == body.m then entry.priority, entry.by, entry.agreed = body.priority, body.by, true end
  end
  table.sort(state.queue, is_lower)
  while state.queue[1] and state.queue[1].agreed do
    output("deliver", table.remove(state.queue, 1).m)
  end
end

function receive.proposed(from, body)
  local poll = state.polls[body.m]
  if not poll then return end
  if not poll.best or is_lower(poll.best, body) then poll.best = body end
  poll.missing = poll.missing - 1
  if poll.missing == 0 then
    state.polls[body.m] = nil
    broadcast("agreed", poll.best)
    receive.agreed(me, poll.best)
  end
end

function receive.data(from, body)
  send(from, "proposed", propose(body.m))
end

function input.multicast(m)
  state.polls[m] = {missing = #peers + 1}
  broadcast("data", {m = m})
  receive.proposed(me, propose(m))
end
