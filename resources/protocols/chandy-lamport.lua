-- A marker parts what was sent before a snapshot from what was sent after it.
problem = "snapshot"
channels = "fifo"
promises = {"conserved", "finishes"}

function start()
  state.tokens = tokens
  state.open = {} -- for each snapshot, the channels whose marker has not come
end

function input.transfer(to, amount)
  if to == me then return end -- no marker guards the way to oneself
  state.tokens = state.tokens - amount
  send(to, "payment", {amount = amount})
end

function receive.payment(from, body)
  state.tokens = state.tokens + body.amount
  for name, open in pairs(state.open) do
    if open[from] then output("caught", name, from, body.amount) end
  end
end

function input.snapshot(name)
  if state.open[name] then return end
  output("record", name, state.tokens)
  broadcast("marker", {name = name})
  state.open[name] = {}
  for _, p in ipairs(sources) do state.open[name][p] = true end
  if #sources == 0 then output("done", name) end
end

function receive.marker(from, body)
  input.snapshot(body.name)
  local open = state.open[body.name]
  if not open[from] then return end
  open[from] = nil
  if next(open) == nil then output("done", body.name) end
end
