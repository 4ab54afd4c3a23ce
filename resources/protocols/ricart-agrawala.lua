-- Ask everybody, and enter when all have replied. Whoever asked earlier keeps its reply until it leaves.
problem = "mutex"
channels = "any"
promises = {"exclusion", "all-served"}

function start()
  state.clock = 0
  state.deferred = {}
end

function input.request()
  state.clock = state.clock + 1
  state.asked = state.clock
  state.missing = #peers
  broadcast("request", {stamp = state.asked})
  if state.missing == 0 then output("enter") end
end

function receive.request(from, body)
  state.clock = math.max(state.clock, body.stamp)
  local mine = state.asked
  if mine and (mine < body.stamp or (mine == body.stamp and me < from)) then
    state.deferred[from] = true
  else
    send(from, "reply")
  end
end

function receive.reply()
  if not state.asked then return end
  state.missing = state.missing - 1
  if state.missing == 0 then output("enter") end
end

function input.leave()
  for p in pairs(state.deferred) do send(p, "reply") end
  state.asked, state.missing, state.deferred = nil, nil, {}
end
