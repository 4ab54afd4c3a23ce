-- Everybody keeps every request. The oldest enters, once all the others have been heard from since.
problem = "mutex"
channels = "fifo"
promises = {"exclusion", "all-served"}

function start()
  state.clock = 0
  state.requests = {} -- the stamp of each process's request
  state.heard = {}    -- the latest stamp from each peer
end

local function is_mine_before(stamp, p)
  local mine = state.requests[me]
  return mine < stamp or (mine == stamp and me < p)
end

local function try_to_enter()
  if state.inside or not state.requests[me] then return end
  for _, p in ipairs(peers) do
    if not is_mine_before(state.heard[p] or 0, p) then return end
    if state.requests[p] and not is_mine_before(state.requests[p], p) then return end
  end
  state.inside = true
  output("enter")
end

function input.request()
  state.clock = state.clock + 1
  state.requests[me] = state.clock
  broadcast("request", {stamp = state.clock})
  try_to_enter()
end

function input.leave()
  state.clock = state.clock + 1
  state.requests[me], state.inside = nil, nil
  broadcast("release", {stamp = state.clock})
end

local function hear(from, stamp)
  state.clock = math.max(state.clock, stamp) + 1
  state.heard[from] = math.max(state.heard[from] or 0, stamp)
  try_to_enter()
end

function receive.request(from, body)
  state.requests[from] = body.stamp
  hear(from, body.stamp)
  send(from, "reply", {stamp = state.clock})
end

function receive.reply(from, body)
  hear(from, body.stamp)
end

function receive.release(from, body)
  state.requests[from] = nil
  hear(from, body.stamp)
end
