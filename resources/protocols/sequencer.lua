-- The first process numbers every message, and all deliver in that order.
problem = "multicast"
channels = "any"
promises = {"once", "total", "all-delivered"}

local SEQUENCER = 1

function start()
  state.delivered = 0
  state.held = {} -- by number
end

function receive.ordered(from, body)
  if body.number <= state.delivered then return end
  state.held[body.number] = body.m
  if body.number > state.delivered + 1 then hint("queued", body.m) end
  while state.held[state.delivered + 1] do
    state.delivered = state.delivered + 1
    output("deliver", state.held[state.delivered])
    state.held[state.delivered] = nil
  end
end

function receive.submit(from, body)
  local ordered = {m = body.m, number = state.delivered + 1}
  broadcast("ordered", ordered)
  receive.ordered(me, ordered)
end

function input.multicast(m)
  if me == SEQUENCER then
    receive.submit(me, {m = m})
  else
    send(SEQUENCER, "submit", {m = m})
  end
end
