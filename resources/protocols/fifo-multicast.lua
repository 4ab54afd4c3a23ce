-- Each sender numbers its messages, and one that comes too soon is held back.
problem = "multicast"
channels = "any"
promises = {"once", "fifo", "all-delivered"}

function start()
  state.delivered = {} -- how many from each sender
  state.held = {}      -- by sender and number
  for p = 1, n do
    state.delivered[p] = 0
    state.held[p] = {}
  end
end

function input.multicast(m)
  state.delivered[me] = state.delivered[me] + 1
  output("deliver", m)
  broadcast("data", {m = m, number = state.delivered[me]})
end

function receive.data(from, body)
  local held, due = state.held[from], state.delivered[from] + 1
  if body.number < due or held[body.number] then return end -- a duplicate
  held[body.number] = body.m
  if body.number > due then hint("held", body.m, from, due) end
  while held[due] do
    output("deliver", held[due])
    held[due] = nil
    state.delivered[from] = due
    due = due + 1
  end
end
