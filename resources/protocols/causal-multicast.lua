-- A message carries a vector of what its sender had delivered, and is held back until the receiver has all of that.
problem = "multicast"
channels = "any"
promises = {"once", "fifo", "causal", "all-delivered"}

function start()
  state.delivered = {} -- how many from each sender
  state.held = {}      -- in order of arrival
  for p = 1, n do state.delivered[p] = 0 end
end

function input.multicast(m)
  state.delivered[me] = state.delivered[me] + 1
  output("deliver", m)
  broadcast("data", {m = m, sender = me, vector = state.delivered})
end

-- A process from which something must be delivered first, if there is one.
local function awaited(message)
  for p = 1, n do
    local needed = p == message.sender and message.vector[p] - 1 or message.vector[p]
    if state.delivered[p] < needed then return p end
  end
end

local function deliver_one()
  for place, message in ipairs(state.held) do
    if not awaited(message) then
      table.remove(state.held, place)
      state.delivered[message.sender] = message.vector[message.sender]
      output("deliver", message.m)
      return true
    end
  end
end

function receive.data(from, body)
  if body.vector[from] <= state.delivered[from] then return end -- a duplicate
  for _, message in ipairs(state.held) do
    if message.m == body.m then return end
  end
  table.insert(state.held, body)
  local p = awaited(body)
  if p then hint("held", body.m, p, state.delivered[p] + 1) end
  while deliver_one() do end
end
